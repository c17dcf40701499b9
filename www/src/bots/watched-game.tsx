import { moveNumber, opponent } from 'crosier/game';
import { ChartLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { rules } from '../app/rules.js';
import { ChessBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { Segments } from '../ui/fields.js';
import type { BotGame } from './bot-game.js';
import { moveMs, running } from './trials.js';
import { describeResult } from './wording.js';

const SPEEDS = [
  ['Slow', 1500],
  ['Normal', 500],
  ['Fast', 50],
] as const;

interface Props {
  game: BotGame;
  onReview(game: BotGame): void;
}

export function WatchedGame({ game, onReview }: Props): VNode {
  const { names, side, sans } = game;
  const live = rules.newGame({ moves: sans });
  const view = { fen: live.fen, orientation: side, check: live.check, moves: [] };
  const last = live.undo();
  return (
    <section class="card form watched" aria-label="The game">
      <strong>{names[opponent(side)]}</strong>
      <ChessBoard view={{ ...view, lastMove: last?.uci }} onMove={() => {}} />
      <div class="row spread">
        <strong>{names[side]}</strong>
        {last && <span class="faint">{`${moveNumber(live.fen)} ${last.san}`}</span>}
      </div>
      <p role="status">{!running.value && describeResult(game)}</p>
      {running.value ? (
        <Segments label="Speed" choice={moveMs} options={SPEEDS} />
      ) : (
        <Button icon={ChartLine} label="Review" disabled={!last} onClick={() => onReview(game)} />
      )}
    </section>
  );
}
