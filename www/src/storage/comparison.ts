// What players of the user's rating would do in one game's positions. `docs/site.md` gives the format.

/** How often each habit is expected, by its key, and the points that it would cost. */
export type Expected = Record<string, { count: number; cost: number }>;

/** A comparison can be made again from its game, so backups leave it out. */
export interface Comparison {
  /** The game's id. */
  id: string;
  /** A hash of all that it was made from. If the game's differs, the comparison is out of date. */
  basis: string;
  expected: Expected;
}
