import type { Arrow, Side } from '../common/types.js';

/** The moves that the user may play on a board. */
export interface Offer {
  /** The moves, in UCI notation. */
  moves: readonly string[];
  /** The castling moves among them. The user may move the king to its square, or onto its rook. */
  castlings?: readonly string[] | undefined;
}

/** A small disc on a square's corner, such as `??` for a blunder. Screen readers skip it. */
export interface Badge {
  /** The square, such as `f6`. */
  square: string;
  /** One or two characters, which are drawn in white. */
  text?: string | undefined;
  /** The disc's colour, as any CSS colour. */
  color?: string | undefined;
  /** A name to style it by, as `::part(NAME)`. Every badge is also `::part(badge)`. */
  name?: string | undefined;
}

/** Everything that a board shows. The board knows no rules, so the view also lists the moves. */
export interface BoardView extends Partial<Offer> {
  /** The position. It is not checked, and may be impossible. */
  fen: string;
  /** The side at the bottom of the board. The default is White. */
  orientation?: Side | undefined;
  /** The last move, in UCI notation. Its squares are highlighted. */
  lastMove?: string | undefined;
  /** Highlights the king of the side to move as being in check. */
  check?: boolean | undefined;
  /** One or more moves that were chosen before their turn, in UCI notation. Their squares are highlighted. */
  premove?: string | readonly string[] | undefined;
  /** The arrows and rings to draw. */
  arrows?: readonly Arrow[] | undefined;
  /** What the user has drawn here, if your page saves that for each position. No click or move erases it. */
  drawn?: readonly Arrow[] | undefined;
  /** An engine's moves, in UCI notation. They are drawn as arrows, and the first is the boldest. */
  advice?: readonly string[] | undefined;
  /** The badges to draw on squares. */
  badges?: readonly Badge[] | undefined;
  /** Hides the dots on a piece's target squares, for an editor in which a piece may go anywhere. */
  free?: boolean | undefined;
  /** Makes the board a picture, which takes no moves. Unless it is drawable, it takes no focus either. */
  readonly?: boolean | undefined;
}

/** Turns legal moves, such as `rules.legalMoves` returns, into a view's `moves` and `castlings`. */
export function offerOf(legal: readonly { uci: string; san: string }[]): Offer {
  const castlings = legal.filter(({ san }) => san.startsWith('O-O'));
  return { moves: legal.map(({ uci }) => uci), castlings: castlings.map(({ uci }) => uci) };
}
