import { batch, signal } from '@preact/signals';
import type { Line, Position } from 'crosier';
import type { Move } from 'crosier/rules';
import { finalScore, judge } from '#internal';
import { combination, MAX_SOLVER_MOVES } from './combination.js';
import { turnOf } from './fen.js';
import { Playback } from './playback.js';
import type { Puzzle } from './puzzle.js';
import { type Refutation, refute } from './refutation.js';
import { rules } from './rules.js';
import type { Grade } from './schedule.js';
import type { EngineSource } from './source.js';

const NODES = 300_000;
/** Long enough to see one move before the next. */
const REPLY_MS = 600;

/** A move that was not accepted. */
export interface Miss {
  move: Move;
  /** Absent for a slower mate, which is no error, but is not what was asked for. */
  refutation?: Refutation;
}

/** How far a try has come, as plain data. */
export interface Progress {
  state: 'open' | 'solved' | 'shown';
  moves: Move[];
  answers: string[][];
  miss?: Miss;
  hint?: string;
  wasHelped: boolean;
  grade?: Grade;
}

/** One try at a puzzle, from its position to the end of its combination. */
export class Solving {
  readonly puzzle: Puzzle;
  readonly moves = signal<Move[]>([]);
  readonly state = signal<Progress['state'] | 'checking' | 'replying'>('open');
  readonly miss = signal<Miss>();
  /** While a wrong move is being refuted on the board. */
  readonly playback = signal<Playback>();
  /** The square of the piece to move. */
  readonly hint = signal<string>();
  /** Set once: at the first wrong move, or else at the end. */
  readonly grade = signal<Grade>();
  /** The puzzle's, and any other that the solver has found. */
  #answers: string[][];
  readonly #engine: EngineSource;
  readonly #replyMs: number;
  #wasHelped = false;

  constructor(puzzle: Puzzle, engine: EngineSource, replyMs = REPLY_MS) {
    this.puzzle = puzzle;
    this.#answers = [...puzzle.answers];
    this.#engine = engine;
    this.#replyMs = replyMs;
  }

  get position(): Position & { fen: string } {
    return { fen: this.moves.value.at(-1)?.fen ?? this.puzzle.fen, chess960: this.puzzle.chess960 };
  }

  get isOver(): boolean {
    return this.state.value === 'solved' || this.state.value === 'shown';
  }

  /** Absent while a move is being checked or answered. */
  get progress(): Progress | undefined {
    const state = this.state.value;
    if (state === 'checking' || state === 'replying') return undefined;
    return {
      state,
      moves: this.moves.value,
      answers: this.#answers,
      miss: this.miss.value,
      hint: this.hint.value,
      wasHelped: this.#wasHelped,
      grade: this.grade.value,
    };
  }

  /** Takes up an earlier try. An answer that was being shown is played to its end. */
  async resume({ state, moves, answers, miss, hint, wasHelped, grade }: Progress): Promise<void> {
    this.#answers = answers;
    this.#wasHelped = wasHelped;
    this.state.value = state;
    this.moves.value = moves;
    this.miss.value = miss;
    this.hint.value = hint;
    this.grade.value = grade;
    if (state === 'shown') await this.#playOut(await this.#rest());
  }

  /** Throws at once if the move is not legal. */
  try(text: string): Promise<void> {
    if (this.state.value !== 'open') return Promise.resolve();
    const [before, move] = [this.moves.value, rules.play(this.position, text)];
    return this.#try(before, move);
  }

  async showHint(): Promise<void> {
    this.#wasHelped = true;
    this.endPlayback();
    this.hint.value = (await this.#rest())[0].slice(0, 2);
  }

  async showAnswer(): Promise<void> {
    if (this.state.value !== 'open') return;
    const rest = await this.#rest();
    batch(() => {
      this.endPlayback();
      this.grade.value ??= 'failed';
      [this.state.value, this.miss.value, this.hint.value] = ['shown', undefined, undefined];
    });
    await this.#playOut(rest);
  }

  endPlayback(): void {
    this.playback.peek()?.pause();
    this.playback.value = undefined;
  }

  async #try(before: Move[], move: Move): Promise<void> {
    batch(() => {
      this.endPlayback();
      [this.moves.value, this.state.value] = [[...before, move], 'checking'];
      [this.miss.value, this.hint.value] = [undefined, undefined];
    });
    try {
      const found = this.#known() ?? (await this.#check(before, move));
      if (Array.isArray(found)) return await this.#goOn(found[before.length + 1]);
      batch(() => {
        [this.moves.value, this.state.value, this.miss.value] = [before, 'open', found];
        if (!found.refutation) return;
        this.grade.value ??= 'failed';
        this.playback.value = new Playback(found.refutation.moves, () => this.endPlayback());
      });
    } catch (error) {
      [this.moves.value, this.state.value] = [before, 'open'];
      throw error;
    }
  }

  async #goOn(reply?: string): Promise<void> {
    if (reply) {
      this.state.value = 'replying';
      await this.#pause();
    }
    batch(() => {
      if (reply) this.#play(reply);
      else this.grade.value ??= this.#wasHelped ? 'helped' : 'solved';
      this.state.value = reply ? 'open' : 'solved';
    });
  }

  /** An answer that begins with the moves on the board. The engine's line of a mate may stop short of it. */
  #known(): string[] | undefined {
    const moves = this.moves.value;
    const mayEnd = this.puzzle.score.type === 'cp' || moves.at(-1)?.san.endsWith('#');
    return this.#answers.find(
      (line) =>
        (mayEnd || line.length > moves.length) && moves.every(({ uci }, ply) => line[ply] === uci),
    );
  }

  async #rest(): Promise<string[]> {
    return this.#known()?.slice(this.moves.value.length) ?? (await this.#search()).pv;
  }

  /** Makes a new answer of a move that is as good as the puzzle's. */
  async #check(before: Move[], move: Move): Promise<string[] | Miss> {
    const { fen, chess960, score: best, task, error } = this.puzzle;
    const { score, pv } = await this.#search();
    const [sofar, isWhite] = [before.map(({ uci }) => uci), turnOf(fen) === 'white'];
    const isRepeat = task === 'improve' && before.length === 0 && move.uci === error.uci;
    if (isRepeat || judge(best, score, isWhite) !== 'good') {
      const trial = { position: { fen, chess960, moves: sofar }, move, best, isKnownError: true };
      return { move, refutation: await this.#engine.use((engine) => refute(engine, trial)) };
    }
    const isMate = best.type === 'mate';
    const movesToMate = before.length / 2 + 1 + Math.abs(score.value);
    if (isMate && movesToMate > Math.abs(best.value)) return { move };
    const start = { fen: before.at(-1)?.fen ?? fen, chess960 };
    const rest = isMate ? [move.uci, ...pv] : combination(start, [move.uci, ...pv]).line;
    const answer = [...sofar, ...rest].slice(0, 2 * MAX_SOLVER_MOVES - 1);
    this.#answers.push(answer);
    return answer;
  }

  async #search(): Promise<Pick<Line, 'score' | 'pv'>> {
    const { fen, chess960 } = this.puzzle;
    const position = { fen, chess960, moves: this.moves.value.map(({ uci }) => uci) };
    const { outcome } = rules.status(position);
    if (outcome) return { score: finalScore(outcome), pv: [] };
    const found = await this.#engine.use((engine) =>
      engine.bestMove({ ...position, nodes: NODES }),
    );
    if (found.move === null) throw new Error('the game is over');
    return found;
  }

  async #playOut(line: string[]): Promise<void> {
    for (const [ply, uci] of line.entries()) {
      if (ply > 0) await this.#pause();
      this.#play(uci);
    }
  }

  #play(uci: string): void {
    this.moves.value = [...this.moves.value, rules.play(this.position, uci)];
  }

  #pause(): Promise<void> {
    return new Promise((resume) => setTimeout(resume, this.#replyMs));
  }
}
