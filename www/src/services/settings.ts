import { type Signal, signal } from '@preact/signals';
import type { Side } from '../model/fen.js';
import type { TimeControl } from '../model/game.js';
import type { Start } from '../model/reading.js';
import { readSettings, writeSetting } from './storage.js';

const stored = await readSettings();

/** Each is written by itself, so two tabs keep each other's changes. */
function setting<Value>(name: string, initial: Value): Signal<Value> {
  const current = signal(name in stored ? (stored[name] as Value) : initial);
  let isFirst = true;
  current.subscribe((value) => {
    if (!isFirst) writeSetting(name, value);
    isFirst = false;
  });
  return current;
}

export const settings = {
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
};
