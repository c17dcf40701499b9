// What the console shows, and the latest fault.

import { batch, signal } from '@preact/signals';
import type { Bot } from '../storage/bot.js';
import type { BotFault, Observer } from './bot-player.js';
import { describeFault } from './wording.js';

/** The protocol and the output each keep this many lines, so that neither pushes the other out. */
const KEPT_LINES = 300;
/** A rating makes hundreds of lines a second, so they are drawn in batches. */
const DRAW_MS = 200;

export interface LogLine {
  id: number;
  kind: 'sent' | 'reply' | 'output' | 'fault';
  text: string;
}

export const log = signal<{ protocol: LogLine[]; output: LogLine[] }>({ protocol: [], output: [] });
/** The fault is shown in the editor only while the code is the one that failed. */
export const latestFault = signal<{ code: string; fault: BotFault }>();

let fresh: LogLine[] = [];
let count = 0;

export function clearLog(): void {
  fresh = [];
  batch(() => {
    log.value = { protocol: [], output: [] };
    latestFault.value = undefined;
  });
}

/** Shows a bot's lines and its faults. */
export function observerOf(bot: Bot): Observer {
  return { ...faultObserverOf(bot), onLine: add };
}

/** Shows only a bot's faults, as for an opponent, whose lines would mix with the other's. */
export function faultObserverOf({ name, code }: Bot): Observer {
  return {
    onFault(fault) {
      add('fault', describeFault(name, fault) + (fault.turn ? ` (at ${fault.turn})` : ''));
      latestFault.value = { code, fault };
    },
  };
}

function add(kind: LogLine['kind'], text: string): void {
  if (fresh.length === 0) setTimeout(draw, DRAW_MS);
  fresh.push({ id: count++, kind, text });
}

function draw(): void {
  const isProtocol = ({ kind }: LogLine) => kind === 'sent' || kind === 'reply';
  const { protocol, output } = log.peek();
  log.value = {
    protocol: [...protocol, ...fresh.filter(isProtocol)].slice(-KEPT_LINES),
    output: [...output, ...fresh.filter((line) => !isProtocol(line))].slice(-KEPT_LINES),
  };
  fresh = [];
}
