import { batch, computed, signal } from '@preact/signals';
import type { Position, Score } from 'crosier';
import type { Move } from 'crosier/rules';
import { judge } from '../../../web/client/review/accuracy.js';
import { type Side, turnOf } from './fen.js';
import { ERROR_NAGS } from './marks.js';
import { rules } from './rules.js';
import { finalScore } from './scores.js';
import type { EngineSource } from './source.js';
import type { Slip } from './study.js';

const NODES = 150_000;

/** The errors of a side that a better move would have avoided. Claiming a draw is no move. */
export function retriable(slips: readonly Slip[], side: Side): Slip[] {
  return slips.filter(({ before, best }) => turnOf(before.fen) === side && best.pv.length > 0);
}

export interface Attempt {
  move: Move;
  verdict: 'checking' | 'right' | 'wrong' | 'shown';
}

/** One side's errors, replayed as puzzles. */
export class Retry {
  readonly slips: readonly Slip[];
  readonly index = signal(0);
  readonly attempt = signal<Attempt>();
  readonly solved = signal(0);
  /** Absent after the last one. */
  readonly slip = computed((): Slip | undefined => this.slips[this.index.value]);
  readonly #chess960: boolean;
  readonly #engine: EngineSource;

  constructor(slips: readonly Slip[], chess960: boolean, engine: EngineSource) {
    this.slips = slips;
    this.#chess960 = chess960;
    this.#engine = engine;
  }

  /** The position that waits for a move, if one does. */
  get position(): Position | undefined {
    const isOpen = (this.attempt.value?.verdict ?? 'wrong') === 'wrong';
    return isOpen ? this.slip.value?.before.position(this.#chess960) : undefined;
  }

  get isChecking(): boolean {
    return this.attempt.value?.verdict === 'checking';
  }

  /** Any move is right that a review would not call an error. Throws if it is not legal. */
  async try(text: string): Promise<void> {
    const [position, slip] = [this.position, this.slip.value];
    if (!position || !slip) return;
    const move = rules.play(position, text);
    this.attempt.value = { move, verdict: 'checking' };
    try {
      const isRight =
        move.uci === slip.best.pv[0] ||
        (move.uci !== slip.after.move.uci && (await this.#holds(slip, move)));
      batch(() => {
        this.attempt.value = { move, verdict: isRight ? 'right' : 'wrong' };
        this.solved.value += Number(isRight);
      });
    } catch (error) {
      this.attempt.value = undefined;
      throw error;
    }
  }

  showAnswer(): void {
    const [position, slip] = [this.position, this.slip.value];
    if (!position || !slip) return;
    this.attempt.value = { move: rules.play(position, slip.best.pv[0]), verdict: 'shown' };
  }

  /** Does nothing while a move is being checked, whose verdict would be lost. */
  next(): void {
    if (this.isChecking) return;
    batch(() => {
      this.attempt.value = undefined;
      this.index.value++;
    });
  }

  async #holds({ before, best }: Slip, { uci }: Move): Promise<boolean> {
    const { fen, moves = [], chess960 } = before.position(this.#chess960);
    const score = await this.#scoreOf({ fen, moves: [...moves, uci], chess960 });
    return !(judge(best.score, score, turnOf(before.fen) === 'white') in ERROR_NAGS);
  }

  async #scoreOf(position: Position): Promise<Score> {
    const { outcome } = rules.status(position);
    if (outcome) return finalScore(outcome);
    const reply = await this.#engine.use((engine) =>
      engine.bestMove({ ...position, nodes: NODES }),
    );
    if (reply.move === null) throw new Error('the game is over');
    return reply.score;
  }
}
