import type { Move, Rules, Status } from '../client/rules/types.js';
import type { Engine, Position } from '../client/types.js';
import { type BoardView, offerOf, type Side } from './view.js';

/** A weak level answers at once, which is too quick to follow. */
const SHORTEST_THOUGHT_MS = 400;

export interface DuelOptions {
  rules: Pick<Rules, 'normalizeFen' | 'legalMoves' | 'play' | 'status'>;
  /** The person may move while it loads. */
  engine: Promise<Pick<Engine, 'bestMove'>>;
  /** The person's colour. */
  side: Side;
  fen?: string;
  /** Full strength if absent. */
  elo?: number;
  onMove(move: Move): void;
  onError(error: unknown): void;
}

/** A game between a person and the engine. It needs no document. */
export class Duel {
  readonly moves: Move[] = [];
  readonly #options: DuelOptions;
  readonly #startFen: string;
  readonly #ended = new AbortController();

  /** Throws if the FEN is faulty. */
  constructor(options: DuelOptions) {
    this.#options = options;
    this.#startFen = options.rules.normalizeFen(
      options.fen ?? 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq',
    );
    this.#letEngineMove();
  }

  get status(): Status {
    return this.#options.rules.status(this.#position);
  }

  get isPersonsTurn(): boolean {
    const { turn, outcome } = this.status;
    return turn === this.#options.side && !outcome && !this.#ended.signal.aborted;
  }

  get view(): BoardView {
    const legal = this.isPersonsTurn ? this.#options.rules.legalMoves(this.#position) : [];
    return {
      fen: this.moves.at(-1)?.fen ?? this.#startFen,
      bottom: this.#options.side,
      ...offerOf(legal),
      lastMove: this.moves.at(-1)?.uci,
      isCheck: this.status.check,
    };
  }

  /** The person's move. */
  play(uci: string): void {
    if (!this.isPersonsTurn) return;
    this.#record(uci);
    this.#letEngineMove();
  }

  /** Leaves the game, and stops the engine's thinking. */
  end(): void {
    this.#ended.abort();
  }

  get #position(): Position {
    return { fen: this.#startFen, moves: this.moves.map(({ uci }) => uci) };
  }

  #record(uci: string): void {
    const move = this.#options.rules.play(this.#position, uci);
    this.moves.push(move);
    this.#options.onMove(move);
  }

  async #letEngineMove(): Promise<void> {
    const { engine, elo, onError } = this.#options;
    const { signal } = this.#ended;
    if (this.isPersonsTurn || this.status.outcome) return;
    try {
      const pause = new Promise((resume) => setTimeout(resume, SHORTEST_THOUGHT_MS));
      const best = await (await engine).bestMove({ ...this.#position, elo, signal });
      await pause;
      if (signal.aborted || best.move === null) return;
      this.#record(best.move);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }
}
