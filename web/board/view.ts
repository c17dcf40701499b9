import type { Side } from '../common/types.js';

/** What the person may play now, in UCI. */
export interface Offer {
  moves: readonly string[];
  /** Those of the moves that castle, which the board takes by two gestures. */
  castlings?: readonly string[];
}

/** All that a board shows. It knows no rules, so it is told the moves. */
export interface BoardView extends Partial<Offer> {
  fen: string;
  /** The side at the bottom: White by default. */
  orientation?: Side;
  /** In UCI. */
  lastMove?: string;
  /** Marks the king of the side to move. */
  check?: boolean;
  /** A move that waits for its turn, in UCI. */
  premove?: string;
  arrows?: readonly Arrow[];
  /** An engine's moves in UCI, as arrows of which the first is boldest. */
  advice?: readonly string[];
  /** Leaves out the dots, where a piece may go anywhere. */
  free?: boolean;
  /** Makes it a picture, which takes no input and no focus. */
  readonly?: boolean;
}

/** With no `to`, or one that equals `from`, it is a ring on the square. */
export interface Arrow {
  from: string;
  to?: string;
  /** `green` by default, `red`, `yellow`, `blue`, or any other colour of CSS. */
  color?: string;
}

export function offerOf(legal: readonly { uci: string; san: string }[]): Offer {
  const castlings = legal.filter(({ san }) => san.startsWith('O-O'));
  return { moves: legal.map(({ uci }) => uci), castlings: castlings.map(({ uci }) => uci) };
}
