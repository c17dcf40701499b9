import { turnOf } from 'crosier/game';
import type { VNode } from 'preact';
import { arrowsOf, errorArrow } from '../app/explanation.js';
import { report } from '../app/notices.js';
import { rules } from '../app/rules.js';
import { ChessBoard, legalMoves } from '../ui/board.js';
import type { Solver } from './solver.js';

export const onEngineFailure = (error: unknown): void => report('The engine failed')(error);

export function SolverBoard({ solver }: { solver: Solver }): VNode {
  const { problem, position, moves, miss, hint, state } = solver;
  const playback = solver.playback.value;
  const shown = playback?.shown ?? moves.value.at(-1) ?? problem.start;
  const isOpen = state.value === 'open' && !playback;
  const error = isOpen && moves.value.length === 0 && problem.error;
  const threats = (playback?.index.value === 0 && miss.value?.refutation?.arrows) || [];
  const view = {
    fen: shown.fen,
    orientation: turnOf(problem.start.fen),
    ...(isOpen ? legalMoves(position) : { moves: [] }),
    lastMove: shown.uci,
    check: rules.status({ fen: shown.fen, chess960: position.chess960 }).check,
    arrows: [
      ...(error ? [errorArrow(error)] : []),
      ...(hint.value ? [{ from: hint.value }] : arrowsOf({ kind: 'allowed', arrows: threats })),
    ],
  };
  return (
    <ChessBoard
      view={view}
      onMove={(uci) => solver.try(uci).catch(onEngineFailure)}
      onPress={() => solver.endPlayback()}
    />
  );
}
