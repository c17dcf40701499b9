import { type Signal, signal } from '@preact/signals';
import type { TimeControl } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { hear, tellOtherTabs } from '../app/channel.js';
import type { Start } from '../app/reading.js';
import { attempt, connect } from './database.js';

async function readStored(): Promise<Map<string, unknown>> {
  const records = await (await connect()).getAll('settings');
  return new Map(records.map(({ name, value }) => [name, value]));
}

export const BOARDS = ['forest', 'walnut', 'ocean', 'heather', 'stone'] as const;

export const settings = {
  opponent: signal<'engine' | 'friend'>('engine'),
  /** In a game with a friend, the side to move is at the bottom. */
  turnsBoard: signal(false),
  side: signal<Side | 'random'>('white'),
  elo: signal<number | null>(1200),
  /** The name of the chosen character. Null means the plain level of `elo`. */
  character: signal<string | null>(null),
  /** The rating that the user's own starts from. It is null until they have said how well they play. */
  firstRating: signal<number | null>(null),
  isCoached: signal(false),
  timeControl: signal<TimeControl | null>(null),
  start: signal<'standard' | 'chess960' | 'position'>('standard'),
  /** The start position as it was typed, so it may be faulty. */
  givenStart: signal<Start>({ fen: '', chess960: false }),
  /** Null means the system's theme. */
  theme: signal<'light' | 'dark' | null>(null),
  /** The colours of the board. */
  board: signal<(typeof BOARDS)[number]>('forest'),
  isMuted: signal(false),
  showsThought: signal(false),
  isAnalysing: signal(true),
  lines: signal(3),
  /** The user's names, as their games spell them. */
  myNames: signal<string[]>([]),
  isReviewing: signal(false),
  /** How many of the latest games insights and puzzles come from. Null takes all. */
  latestGames: signal<number | null>(200),
  /** The rating that the explorer, the repertoire and new puzzles are for. Null means the user's own. */
  studyRating: signal<number | null>(null),
};

/** Whether the user has been warned that this browser may delete their games. Backups leave it out. */
export const knowsOfEviction = signal(false);

export type Settings = typeof settings;

const byName: [string, Signal<unknown>][] = Object.entries(settings);
/** A tab that could not read the disk at its start has only defaults. */
let wasRead = false;

/** Reads the settings, and from then on keeps them saved and the same in all tabs. */
export async function startSettings(): Promise<void> {
  const stored = await attempt(readStored);
  wasRead = stored !== undefined;
  for (const [name, setting] of Object.entries<Signal<unknown>>({ ...settings, knowsOfEviction })) {
    if (stored?.has(name)) setting.value = stored.get(name);
    keepSaved(name, setting);
  }
}

/** Each setting is written by itself, so two tabs keep each other's changes. */
function keepSaved(name: string, setting: Signal<unknown>): void {
  let agreed = setting.peek();
  setting.subscribe((value) => {
    if (value === agreed) return;
    agreed = value;
    tellOtherTabs('settings', { name, value });
    attempt(async () => (await connect()).put('settings', { name, value }));
  });
  hear<{ name: string; value: unknown }>('settings', (news) => {
    if (news.name !== name) return;
    agreed = news.value;
    setting.value = agreed;
  });
}

/** Throws if the disk cannot be read. */
export async function readSettings(): Promise<Record<string, unknown>> {
  const missed = wasRead ? undefined : await readStored();
  return Object.fromEntries(
    byName.map(([name, { value }]) => [name, missed?.has(name) ? missed.get(name) : value]),
  );
}

/** Applies values that have been checked. The user's names are added to those already known. */
export function writeSettings(values: Record<string, unknown>): void {
  const known = settings.myNames.value;
  for (const [name, setting] of byName) if (name in values) setting.value = values[name];
  settings.myNames.value = [...new Set([...known, ...settings.myNames.value])];
}
