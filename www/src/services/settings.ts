import { type Signal, signal } from '@preact/signals';
import type { Side } from '../model/fen.js';
import type { TimeControl } from '../model/game.js';
import type { Start } from '../model/reading.js';
import { openChannel } from './channel.js';
import { attempt, connect } from './database.js';

async function readStored(): Promise<Map<string, unknown>> {
  const records = await (await connect()).getAll('settings');
  return new Map(records.map(({ name, value }) => [name, value]));
}

const stored = await attempt(readStored);
const listeners = new Map<string, (value: unknown) => void>();
const tellOtherTabs = openChannel<{ name: string; value: unknown }>('settings', ({ name, value }) =>
  listeners.get(name)?.(value),
);

/** Each is written by itself, so two tabs keep each other's changes. */
function setting<Value>(name: string, initial: Value): Signal<Value> {
  let agreed = stored?.has(name) ? (stored.get(name) as Value) : initial;
  const current = signal(agreed);
  current.subscribe((value) => {
    if (value === agreed) return;
    agreed = value;
    tellOtherTabs({ name, value });
    attempt(async () => (await connect()).put('settings', { name, value }));
  });
  listeners.set(name, (value) => {
    current.value = agreed = value as Value;
  });
  return current;
}

export const settings = {
  opponent: setting<'engine' | 'friend'>('opponent', 'engine'),
  /** In a game with a friend, the side to move is at the bottom. */
  turnsBoard: setting('turnsBoard', false),
  side: setting<Side | 'random'>('side', 'white'),
  elo: setting<number | null>('elo', 1200),
  timeControl: setting<TimeControl | null>('timeControl', null),
  start: setting<'standard' | 'chess960' | 'position'>('start', 'standard'),
  /** As typed, so it may be faulty. */
  givenStart: setting<Start>('givenStart', { fen: '', chess960: false }),
  /** Null follows the system. */
  theme: setting<'light' | 'dark' | null>('theme', null),
  isMuted: setting('isMuted', false),
  showsThought: setting('showsThought', false),
  isAnalysing: setting('isAnalysing', true),
  lines: setting('lines', 3),
  /** As the person's games spell them. */
  myNames: setting<string[]>('myNames', []),
  isReviewing: setting('isReviewing', false),
  /** How many of the latest games insights and puzzles come from. Null takes all. */
  latestGames: setting<number | null>('latestGames', 200),
};

/** It is true of this browser alone, so no backup has it. */
export const knowsOfEviction = setting('knowsOfEviction', false);

type Check = (value: unknown) => boolean;
const is =
  (type: string): Check =>
  (value) =>
    typeof value === type;
const among =
  (...values: unknown[]): Check =>
  (value) =>
    values.includes(value);
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const having =
  (fields: Record<string, Check>): Check =>
  (value) =>
    Object.entries(fields).every(([name, check]) => check(Object(value)[name]));

const FITS: Record<keyof typeof settings, Check> = {
  opponent: among('engine', 'friend'),
  turnsBoard: is('boolean'),
  side: among('white', 'black', 'random'),
  elo: orNull(is('number')),
  timeControl: orNull(having({ baseMs: is('number'), incrementMs: is('number') })),
  start: among('standard', 'chess960', 'position'),
  givenStart: having({ fen: is('string'), chess960: is('boolean') }),
  theme: among('light', 'dark', null),
  isMuted: is('boolean'),
  showsThought: is('boolean'),
  isAnalysing: is('boolean'),
  lines: is('number'),
  myNames: (value) => Array.isArray(value) && value.every(is('string')),
  isReviewing: is('boolean'),
  latestGames: orNull(is('number')),
};

const byName: [string, Signal<unknown>][] = Object.entries(settings);

/** Throws if the disk cannot be read. A tab that could not read it at its start has only defaults. */
export async function readSettings(): Promise<Record<string, unknown>> {
  const missed = stored ? undefined : await readStored();
  return Object.fromEntries(
    byName.map(([name, { value }]) => [name, missed?.has(name) ? missed.get(name) : value]),
  );
}

/** Passes over a name that is unknown, and a value of the wrong kind. The person's names add up. */
export function writeSettings(values: Record<string, unknown>): void {
  const known = settings.myNames.value;
  for (const [name, current] of byName) {
    if (FITS[name as keyof typeof settings](values[name])) current.value = values[name];
  }
  settings.myNames.value = [...new Set([...known, ...settings.myNames.value])];
}
