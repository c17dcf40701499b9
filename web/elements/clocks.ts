import { setAria } from '../board/aria.js';
import { CrosierError } from '../common/error.js';
import { opponent } from '../common/fen.js';
import type { Side, TimeControl } from '../common/types.js';
import type { GameLoop } from '../game/loop.js';
import { formatClock } from '../game/words.js';
import type { Language } from '../messages/language.js';
import { part, setText } from '../widgets/dom.js';

const TICK_MS = 100;
const LOW_MS = 10_000;
const MOST_MINUTES = 600;
const MOST_SECONDS = 600;

/** Parses minutes and seconds of increment, such as `3+2`, `10` or `0.5+0`. */
export function readClock(text: string): TimeControl {
  const [, minutes, seconds = 0] = text.match(/^\s*(\d*\.?\d+)\s*(?:\+\s*(\d+)\s*)?$/) ?? [];
  const baseMs = Math.round(60 * Number(minutes)) * 1000;
  if (baseMs > 0 && Number(minutes) <= MOST_MINUTES && Number(seconds) <= MOST_SECONDS)
    return { baseMs, incrementMs: 1000 * Number(seconds) };
  const limits = `up to ${MOST_MINUTES} minutes and ${MOST_SECONDS} seconds`;
  throw new CrosierError('bad-option', `clock should be such as 3+2, with ${limits}`);
}

/** The two clocks of a game, for above and below its board. */
export class Clocks {
  readonly top: HTMLElement = part('p', 'clock');
  readonly bottom: HTMLElement = part('p', 'clock');
  #timer?: ReturnType<typeof setTimeout>;

  /** Shows a loop's clocks, if it has any, and keeps them up to date while one runs. */
  show(loop: GameLoop | undefined, bottom: Side, language: Language): void {
    const clocks = loop?.game.clocks;
    clearTimeout(this.#timer);
    for (const side of [bottom, opponent(bottom)]) {
      const element = side === bottom ? this.bottom : this.top;
      element.hidden = !clocks;
      if (!clocks) continue;
      const states = [side === loop.runningClock && 'running', clocks[side] < LOW_MS && 'low'];
      element.className = ['clock', side, ...states].filter(Boolean).join(' ');
      element.part.value = element.className;
      setAria(element, { role: 'timer', label: language.say('clock', { side }) });
      setText(element, formatClock(clocks[side]));
    }
    if (!loop?.runningClock) return;
    this.#timer = setTimeout(() => {
      this.show(loop, bottom, language);
      loop.checkFlag();
    }, TICK_MS);
  }
}
