// The game that this tab is playing: starting it, keeping it saved, and taking it up again.

import { effect, signal } from '@preact/signals';
import { chess960Start } from '../model/chess960.js';
import { opponent, SIDES, type Side, START_FEN } from '../model/fen.js';
import { newGame, type PlayedGame } from '../model/game.js';
import { Play } from '../model/play.js';
import { readFen } from '../model/reading.js';
import { playEngine } from '../services/engines.js';
import { Saver } from '../services/saver.js';
import { settings } from '../services/settings.js';
import { sound, soundMove } from '../services/sounds.js';
import { readGame, type Saved } from '../services/storage.js';
import { remember } from '../services/tab.js';

const CLOCK_SAVE_MS = 1000;

/** Absent while a new game is being chosen. */
export const playing = signal<{ play: Play; saver: Saver; close(): void }>();

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);

/** Starts a game as chosen. Throws if a given position is faulty. */
export function startGame(side: Side | 'random' = settings.side.value): Play {
  const given = settings.givenStart.value;
  const { fen, chess960 } = {
    standard: () => ({ fen: START_FEN, chess960: false }),
    chess960: () => ({ fen: chess960Start(randomBelow(960)), chess960: true }),
    position: () => readFen(given.fen, given.chess960),
  }[settings.start.value]();
  const game = newGame({
    startFen: fen,
    chess960,
    side: side === 'random' ? SIDES[randomBelow(2)] : side,
    elo: settings.elo.value,
    timeControl: settings.timeControl.value,
  });
  return open(game, new Saver('played'));
}

/** The same terms, with the colours swapped. */
export function rematch(game: PlayedGame): void {
  open(newGame({ ...game, side: opponent(game.side) }), new Saver('played'));
}

export function resumeGame(saved: Saved<PlayedGame>): Play {
  return open(saved.content, new Saver('played', saved));
}

/** Takes up an interrupted game, as another tab has left it if one has. */
export async function carryOn(): Promise<void> {
  if (!playing.value) return;
  const { play, saver } = playing.value;
  const isOurs = await saver.update(play.now);
  const saved = isOurs ? undefined : await readGame(saver.id);
  if (saved) resumeGame(saved as Saved<PlayedGame>);
  else open(play.now, saver);
  // Writing at once makes the other tab stand back.
  await playing.value.saver.update(playing.value.play.now);
}

/** An unfinished game stays among the saved ones. */
export function chooseNewGame(): void {
  playing.value?.close();
  playing.value = undefined;
  remember('played', 'none');
}

function open(game: PlayedGame, saver: Saver): Play {
  playing.value?.close();
  const play = new Play(game, playEngine);
  let before = game;
  if (game.moves.length === 0) saver.update(game);
  const stopSaving = effect(() => {
    const after = play.game.value;
    if (after.moves === before.moves && after.ending === before.ending) return;
    if (after.ending) sound('end');
    else if (after.moves.length > before.moves.length)
      soundMove(after.moves[after.moves.length - 1].san);
    before = after;
    saver.save(after);
  });
  const timer = setInterval(async () => {
    if (play.runningClock && !(await saver.update(play.now))) {
      play.interrupt('This game has gone on in another tab.');
    }
    play.checkFlag();
  }, CLOCK_SAVE_MS);
  const close = () => {
    stopSaving();
    clearInterval(timer);
    play.interrupt('closed');
  };
  playing.value = { play, saver, close };
  return play;
}
