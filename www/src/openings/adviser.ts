// What the engine and its model of people say of the positions of an opening. Each is asked only once.

import type { Position, Prediction, ReviewedMove } from 'crosier';
import { ERROR_NAGS, type MoveNode } from 'crosier/game';
import { positionKey } from '../app/hash.js';
import type { LazyEngine } from '../app/lazy-engine.js';

const NODES = 60_000;
/** An error is named only if this longer search finds it too. */
const CONFIRMING_NODES = 400_000;

export const isError = ({ judgement }: ReviewedMove): boolean => judgement in ERROR_NAGS;

export class Adviser {
  readonly #engine: LazyEngine;
  readonly #chances = new Map<string, Prediction[]>();
  readonly #verdicts = new Map<string, ReviewedMove>();

  constructor(engine: LazyEngine) {
    this.#engine = engine;
  }

  /** The chance that a player of this rating plays each move, the likeliest first. */
  async chances(
    node: Pick<MoveNode, 'fen' | 'position'>,
    { elo, chess960 = false, signal }: { elo: number; chess960?: boolean; signal?: AbortSignal },
  ): Promise<Prediction[]> {
    const key = `${positionKey(node.fen)} ${chess960} ${elo}`;
    const chances =
      this.#chances.get(key) ??
      (await this.#engine.use((engine) =>
        engine.predict({ ...node.position(chess960), elo, signal }),
      ));
    this.#chances.set(key, chances);
    signal?.throwIfAborted();
    return chances;
  }

  async verdict(
    { fen, chess960 = false }: Position & { fen: string },
    move: string,
    signal?: AbortSignal,
  ): Promise<ReviewedMove> {
    const key = `${positionKey(fen)} ${chess960} ${move}`;
    const judge = (nodes: number) =>
      this.#engine.use((engine) => engine.judgeMove({ fen, chess960, move, nodes, signal }));
    let verdict = this.#verdicts.get(key);
    if (!verdict) {
      verdict = await judge(NODES);
      if (isError(verdict)) verdict = await judge(CONFIRMING_NODES);
      this.#verdicts.set(key, verdict);
    }
    signal?.throwIfAborted();
    return verdict;
  }
}
