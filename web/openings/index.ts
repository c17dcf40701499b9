// `crosier/openings`: the names that Lichess gives to openings.

export interface Opening {
  /** Such as `B20`. */
  eco: string;
  /** Such as `Sicilian Defense: Najdorf Variation`. */
  name: string;
  /** The first two fields of its FEN: the pieces and the turn. */
  position: string;
}

/** From the build: a line for each opening, with tabs between the fields. */
declare const OPENINGS: string;

export const openings: readonly Opening[] = OPENINGS.split('\n').map((line) => {
  const [eco, name, position] = line.split('\t');
  return { eco, name, position };
});

const byPosition = new Map(openings.map((opening) => [opening.position, opening]));

/** The opening of a FEN, or of the last of a game's moves that reaches a named position. */
export function findOpening(game: string | readonly { fen: string }[]): Opening | undefined {
  const line = typeof game === 'string' ? [{ fen: game }] : game;
  return line
    .map(({ fen }) => byPosition.get(fen.trim().split(/\s+/, 2).join(' ')))
    .findLast(Boolean);
}
