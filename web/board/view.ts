export type Side = 'white' | 'black';
export type Colour = 'green' | 'red' | 'yellow' | 'blue';

/** What the person may play now, in UCI. */
export interface Offer {
  moves: readonly string[];
  /** Those of the moves that castle, which the board takes by two gestures. */
  castlings?: readonly string[];
}

/** All that a board shows. It knows no rules, so it is told the moves. */
export interface BoardView extends Offer {
  fen: string;
  bottom: Side;
  lastMove?: string;
  isCheck: boolean;
  /** A move that waits for its turn. */
  premove?: string;
  /** The first is drawn boldest. */
  arrows?: readonly Arrow[];
  drawings?: readonly Drawing[];
  /** Leaves out the dots, where a piece may go anywhere. */
  isFree?: boolean;
}

export interface Arrow {
  uci: string;
  isBad?: boolean;
}

/** An annotator's arrow, or a ring if it ends where it starts. */
export interface Drawing {
  from: string;
  to: string;
  colour: Colour;
}

export function offerOf(legal: readonly { uci: string; san: string }[]): Offer {
  const castlings = legal.filter(({ san }) => san.startsWith('O-O'));
  return { moves: legal.map(({ uci }) => uci), castlings: castlings.map(({ uci }) => uci) };
}
