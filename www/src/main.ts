import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { Board } from '../../web/board/board.js';
import { Duel } from '../../web/board/duel.js';
import type { Side } from '../../web/board/view.js';
import { byId, showError, showPanel } from './panel.js';

const form = byId('new-game') as HTMLFormElement;
const board = new Board(byId('board').attachShadow({ mode: 'open' }), (uci) => duel?.play(uci));
let engine = createEngine();
let duel: Duel | undefined;

async function startGame(side: Side): Promise<void> {
  // An engine that failed to load, or has died, is replaced.
  engine = engine
    .then(async (loaded) => loaded.newGame().then(() => loaded))
    .catch(() => createEngine());
  engine.catch(showError);
  const rules = await loadRules();
  const elo = Number(new FormData(form).get('elo')) || undefined;
  duel?.end();
  duel = new Duel({ rules, engine, side, elo, onMove: draw, onError: showError });
  draw();
}

function draw(): void {
  if (!duel) return;
  board.show(duel.view);
  showPanel(duel);
}

form.onsubmit = (event) => {
  event.preventDefault();
  startGame((event.submitter as HTMLButtonElement).value as Side).catch(showError);
};
startGame('white').catch(showError);
