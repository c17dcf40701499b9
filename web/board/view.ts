export type Side = 'white' | 'black';

/** All that a board shows. It knows no rules, so it is told the moves. */
export interface BoardView {
  fen: string;
  bottom: Side;
  /** What the person may play now, in UCI. */
  moves: readonly string[];
  lastMove?: string;
  isCheck: boolean;
}
