// Statistics over the user's games. A figure is left out if there is too little data for it.

import type { Side } from 'crosier/rules';
import { type MyGame, type Outcome, outcomeOf } from '../library/index.js';
import { type Findings, PHASES, type Phase } from './findings.js';

/** The least data for a figure: reviewed games, games for one bar, games with a habit, and moves. */
export const LEAST = { reviewed: 10, games: 5, times: 3, moves: 40 };
const OPENINGS_SHOWN = 6;
const TREND_GAMES = 10;
/** The lower limit of each band of the clock, as a share of the starting time. */
export const CLOCK_BANDS = [0.75, 0.5, 0.25, 0.1, 0];

export interface Results extends Record<Outcome, number> {
  name: string;
  games: number;
  /** The percentage of points scored, with a draw as half a point. */
  score?: number;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

/** A moving average: the mean of each value and those just before it. */
export function trend(values: number[]): { span: number; means: (number | null)[] } {
  const span = Math.max(Math.min(TREND_GAMES, values.length >> 1), Math.round(values.length / 20));
  const meanTo = (end: number) => (end < span ? null : mean(values.slice(end - span, end)));
  return { span, means: values.map((_, index) => meanTo(index + 1)) };
}

export function byPhase(
  reviewed: Findings[],
): { phase: Phase; games: number; accuracy?: number }[] {
  return PHASES.map((phase) => {
    const values = reviewed.flatMap(({ phases }) => phases[phase] ?? []);
    return {
      phase,
      games: values.length,
      accuracy: values.length < LEAST.games ? undefined : mean(values),
    };
  });
}

/** For each band of the clock, the mistakes and blunders in 100 moves. */
export function byClock(reviewed: Findings[]): { moves: number; rate?: number }[] {
  const timed = reviewed.flatMap((findings) => findings.timed);
  const bands = groupBy(timed, ({ share }) => CLOCK_BANDS.find((least) => share >= least));
  return CLOCK_BANDS.map((least) => {
    const moves = bands.get(least) ?? [];
    const errors = moves.filter(({ isError }) => isError).length;
    return {
      moves: moves.length,
      rate: moves.length < LEAST.moves ? undefined : (100 * errors) / moves.length,
    };
  });
}

/** The results with one colour: over all games, and in the commonest families of openings. */
export function byOpening(
  games: MyGame[],
  side: Side,
  nameOf: (openingHashes: string) => string | undefined,
): { all: Results; openings: Results[] } {
  const own = games.filter((game) => game.side === side && outcomeOf(game));
  const openings = [...groupBy(own, ({ openingHashes }) => nameOf(openingHashes)?.split(/[:,]/)[0])]
    .map(([name, its]) => resultsOf(name, its))
    .sort((a, b) => b.games - a.games || a.name.localeCompare(b.name))
    .slice(0, OPENINGS_SHOWN);
  return { all: resultsOf('All games', own), openings };
}

function resultsOf(name: string, games: MyGame[]): Results {
  const count = (outcome: Outcome) => games.filter((game) => outcomeOf(game) === outcome).length;
  const won = count('won');
  const drawn = count('drawn');
  const lost = count('lost');
  const score = games.length < LEAST.games ? undefined : (100 * (won + drawn / 2)) / games.length;
  return { name, games: games.length, won, drawn, lost, score };
}

/** Leaves out the items that have no key. `Map.groupBy` is not in Node 20, which runs the tests. */
function groupBy<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key | undefined,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
