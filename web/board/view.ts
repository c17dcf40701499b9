export type Side = 'white' | 'black';

/** All that a board shows. It knows no rules, so it is told the moves. */
export interface BoardView {
  fen: string;
  bottom: Side;
  /** What the person may play now, in UCI. */
  moves: readonly string[];
  lastMove?: string;
  isCheck: boolean;
  /** A move that waits for its turn. */
  premove?: string;
  /** The first is drawn boldest. */
  arrows?: readonly Arrow[];
  /** Leaves out the dots, where a piece may go anywhere. */
  isFree?: boolean;
}

export interface Arrow {
  uci: string;
  isBad?: boolean;
}
