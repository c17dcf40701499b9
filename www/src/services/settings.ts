import { type Signal, signal } from '@preact/signals';
import type { Side } from '../model/fen.js';
import type { TimeControl } from '../model/game.js';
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
  /** Null follows the system. */
  theme: setting<'light' | 'dark' | null>('theme', null),
  isMuted: setting('isMuted', false),
  showsThought: setting('showsThought', true),
  isAnalysing: setting('isAnalysing', true),
  lines: setting('lines', 3),
};
