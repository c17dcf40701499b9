import type { Badge, BoardView } from 'crosier/board';
import { arrowsOf, badgeOn, turnOf } from 'crosier/game';
import type { VNode } from 'preact';
import { errorArrow } from '../app/explanation.js';
import { report } from '../app/notices.js';
import { rules } from '../app/rules.js';
import { ChessBoard, legalMoves } from '../ui/board.js';
import type { Solver } from './solver.js';

export const onEngineFailure = (error: unknown): void => report('The engine failed')(error);

/** A cross on a wrong try while it is refuted, a tick on the move that solved it, and a star on a shown answer. */
function badgesOf({ shown, playback, miss, moves, state }: Solver): Badge[] {
  if (playback.value) return shown.fen === miss.value?.move.fen ? [badgeOn(shown, 'wrong')] : [];
  if (state.value === 'solved') return [badgeOn(shown, 'good')];
  const isOwnMove = moves.value.length % 2 === 1;
  return state.value === 'shown' && isOwnMove ? [badgeOn(shown, 'best')] : [];
}

interface Props {
  solver: Solver;
  /** What to show in place of the solver's own choices. */
  view?: Partial<BoardView>;
  /** Arrows to draw beside the solver's own. */
  arrows?: BoardView['arrows'];
}

export function SolverBoard({ solver, view: given, arrows = [] }: Props): VNode {
  const { problem, position, shown, moves, miss, hint, state } = solver;
  const playback = solver.playback.value;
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
      ...arrows,
      ...(error ? [errorArrow(error)] : []),
      ...(hint.value ? [{ from: hint.value }] : arrowsOf({ kind: 'allowed', arrows: threats })),
    ],
    badges: badgesOf(solver),
    ...given,
  };
  return (
    <ChessBoard
      view={view}
      onMove={(uci) => solver.try(uci).catch(onEngineFailure)}
      onPress={() => solver.endPlayback()}
    />
  );
}
