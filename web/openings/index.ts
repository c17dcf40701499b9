// `crosier/openings`: the names that Lichess gives to openings.

/** A named position of an opening. */
export interface Opening {
  /** The code in the Encyclopaedia of Chess Openings, such as `B20`. */
  eco: string;
  /** The name, such as `Sicilian Defense: Najdorf Variation`. */
  name: string;
  /** The first two fields of the position's FEN: the pieces and the turn. */
  position: string;
}

/** The build sets this to a line for each opening, with tabs between the fields. */
declare const OPENINGS: string;

/** Every opening that Lichess names. */
export const openings: readonly Opening[] = OPENINGS.split('\n').map((line) => {
  const [eco, name, position] = line.split('\t');
  return { eco, name, position };
});

const byPosition = new Map(openings.map((opening) => [opening.position, opening]));

/** Returns the opening of a FEN, or of the last of a game's moves that reaches a named position. */
export function findOpening(game: string | readonly { fen: string }[]): Opening | undefined {
  const line = typeof game === 'string' ? [{ fen: game }] : game;
  return line
    .map(({ fen }) => byPosition.get(fen.trim().split(/\s+/, 2).join(' ')))
    .findLast(Boolean);
}
