import { batch, signal } from '@preact/signals';
import type { Position, ReviewedMove, Score } from 'crosier';
import { combination, MAX_SOLVER_MOVES, type Refutation, refutationOf } from 'crosier/analysis';
import { ERROR_NAGS, turnOf } from 'crosier/game';
import { loadLanguage } from 'crosier/messages';
import type { Move } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import { Playback } from '../app/playback.js';
import { rules } from '../app/rules.js';

const NODES = 300_000;
/** The opponent's reply waits this long, so that the solver sees their own move land. */
const REPLY_MS = 600;

export type Grade = 'solved' | 'helped' | 'failed';

/** What a solver is asked to find. */
export interface Problem {
  /** The position, with the moves that led to it, so that repetitions count. */
  position: Position;
  /** The FEN of that position, and the last move before it. */
  start: { fen: string; uci: string };
  /** The right lines, the best first. Each includes the opponent's replies, and ends with the solver's move. */
  answers: string[][];
  /** The score that the answers lead to, if it is known. */
  score?: Score;
  /** A first move that is known to be an error. */
  error?: { uci: string };
  /** Whether one good move solves it. Otherwise a combination is played out, and a mate must be the quickest. */
  isOneMove?: boolean;
  /** It takes the review's place, for a move that is in no answer. */
  referee?: Referee;
}

/** Refuses a move, or accepts it. The problem is solved unless there is a `reply`, in UCI notation. */
export type Referee = (position: Position, move: Move) => Promise<Miss | { reply?: string }>;

/** A move that was not accepted. */
export interface Miss {
  move: Move;
  /** Why the move is an error. A slower mate has none: it is no error, but is not what was asked for. */
  refutation?: Refutation;
}

/** The state of an attempt, as plain data that can outlast a reload. */
export interface Progress {
  state: 'open' | 'solved' | 'shown';
  moves: Move[];
  answers: string[][];
  miss?: Miss;
  hint?: string;
  wasHelped: boolean;
  grade?: Grade;
}

/** One attempt at a problem. It accepts any move that a review would not call an error. */
export class Solver {
  readonly problem: Problem;
  readonly moves = signal<Move[]>([]);
  readonly state = signal<Progress['state'] | 'checking' | 'replying'>('open');
  readonly miss = signal<Miss>();
  /** The refutation of a wrong move, while it is being played on the board. */
  readonly playback = signal<Playback>();
  /** The square of the piece to move. */
  readonly hint = signal<string>();
  /** The grade is set once: at the first wrong move, or else at the end. */
  readonly grade = signal<Grade>();
  /** The problem's answers, and any others that the solver has found. */
  #answers: string[][];
  readonly #engine: LazyEngine;
  readonly #replyMs: number;
  #wasHelped = false;

  constructor(problem: Problem, engine: LazyEngine, replyMs = REPLY_MS) {
    this.problem = problem;
    this.#answers = [...problem.answers];
    this.#engine = engine;
    this.#replyMs = replyMs;
  }

  get position(): Position {
    return this.#after(this.moves.value);
  }

  /** The move on the board: one of a line that is being played back, or else the last one. */
  get shown(): Problem['start'] {
    return this.playback.value?.shown ?? this.moves.value.at(-1) ?? this.problem.start;
  }

  get isOver(): boolean {
    return this.state.value === 'solved' || this.state.value === 'shown';
  }

  /** The state to save. It is undefined while a move is being checked or answered. */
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

  /** Resumes an earlier attempt. An answer that was being shown is played to its end. */
  async resume({ state, moves, answers, miss, hint, wasHelped, grade }: Progress): Promise<void> {
    this.#answers = answers;
    this.#wasHelped = wasHelped;
    this.state.value = state;
    this.moves.value = moves;
    this.miss.value = miss;
    this.hint.value = hint;
    this.grade.value = grade;
    if (state === 'shown') await this.#playOut(await this.#restOfAnswer());
  }

  /** Tries a move. An illegal one throws at once, and not through the promise. */
  try(text: string): Promise<void> {
    if (this.state.value !== 'open') return Promise.resolve();
    return this.#try(this.moves.value, rules.play(this.position, text));
  }

  async showHint(): Promise<void> {
    this.#wasHelped = true;
    this.endPlayback();
    this.hint.value = (await this.#restOfAnswer())[0].slice(0, 2);
  }

  async showAnswer(): Promise<void> {
    if (this.state.value !== 'open') return;
    const rest = await this.#restOfAnswer();
    batch(() => {
      this.grade.value ??= 'failed';
      this.#setState('shown');
    });
    await this.#playOut(rest);
  }

  /** Plays the last wrong move's refutation, and then brings the position back. */
  playBack(): void {
    this.endPlayback();
    const moves = this.miss.value?.refutation?.moves;
    if (moves) this.playback.value = new Playback(moves, () => this.endPlayback());
  }

  endPlayback(): void {
    this.playback.peek()?.pause();
    this.playback.value = undefined;
  }

  #setState(state: Solver['state']['value'], moves = this.moves.value, miss?: Miss): void {
    batch(() => {
      this.state.value = state;
      this.moves.value = moves;
      this.miss.value = miss;
      this.hint.value = undefined;
      if (miss?.refutation) this.grade.value ??= 'failed';
      this.playBack();
    });
  }

  async #try(before: Move[], move: Move): Promise<void> {
    this.#setState('checking', [...before, move]);
    try {
      const found = this.#knownAnswer() ?? (await this.#check(before, move));
      if (Array.isArray(found)) await this.#accept(found[before.length + 1]);
      else this.#setState('open', before, found);
    } catch (error) {
      this.#setState('open', before);
      throw error;
    }
  }

  async #accept(reply?: string): Promise<void> {
    if (reply) {
      this.state.value = 'replying';
      await this.#pause();
    }
    batch(() => {
      if (reply) this.#play(reply);
      const isSolved = !reply || rules.status(this.position).outcome !== null;
      if (isSolved) this.grade.value ??= this.#wasHelped ? 'helped' : 'solved';
      this.state.value = isSolved ? 'solved' : 'open';
    });
  }

  /** An answer that begins with the moves on the board. A line that stops short of its mate does not end it. */
  #knownAnswer(): string[] | undefined {
    const moves = this.moves.value;
    const mayEnd = !this.#needsMate || moves.at(-1)?.san.endsWith('#');
    return this.#answers.find(
      (line) =>
        (mayEnd || line.length > moves.length) && moves.every(({ uci }, ply) => line[ply] === uci),
    );
  }

  get #needsMate(): boolean {
    return this.problem.score?.type === 'mate' && !this.problem.isOneMove;
  }

  async #restOfAnswer(): Promise<string[]> {
    const known = this.#knownAnswer();
    if (known) return known.slice(this.moves.value.length);
    const best = await this.#engine.use((engine) =>
      engine.bestMove({ ...this.position, nodes: NODES }),
    );
    if (best.move === null) throw new Error('the game is over');
    return best.pv;
  }

  /** Judges a move that is in no known answer. A good one becomes a new answer. */
  async #check(before: Move[], move: Move): Promise<string[] | Miss> {
    const { start, error, isOneMove, referee } = this.problem;
    const position = this.#after(before);
    if (referee) {
      const ruling = await referee(position, move);
      if ('move' in ruling) return ruling;
      return [...before, move].map(({ uci }) => uci).concat(ruling.reply ?? []);
    }
    const judged = await this.#engine.use((engine) =>
      engine.judgeMove({ ...position, move: move.uci, nodes: NODES }),
    );
    const { score = judged.best.score } = this.problem;
    const isRepeat = before.length === 0 && move.uci === error?.uci;
    const losesMate = this.#needsMate && judged.score.type !== 'mate';
    // The problem's own search was deeper, and may have seen a tactic that this one misses.
    const fallsShort = rules.internal.judge(score, judged.score, turnOf(start.fen)) in ERROR_NAGS;
    if (isRepeat || losesMate || fallsShort || judged.judgement in ERROR_NAGS) {
      const tried = { position, judged, best: score };
      return { move, refutation: refutationOf(rules, tried, await loadLanguage('en')) };
    }
    const movesToMate = before.length / 2 + 1 + Math.abs(judged.score.value);
    if (this.#needsMate && movesToMate > Math.abs(score.value)) return { move };
    const rest = isOneMove ? [move.uci] : this.#lineOf(judged, before.at(-1)?.fen ?? start.fen);
    const answer = [...before.map(({ uci }) => uci), ...rest].slice(0, 2 * MAX_SOLVER_MOVES - 1);
    this.#answers.push(answer);
    return answer;
  }

  /** A move's line, as far as it takes to make its point. */
  #lineOf({ uci, reply }: ReviewedMove, fen: string): string[] {
    const line = [uci, ...reply.pv];
    return this.#needsMate
      ? line
      : combination(rules, { fen, chess960: this.problem.position.chess960 }, line).line;
  }

  #after(played: Move[]): Position {
    const { position } = this.problem;
    return { ...position, moves: [...(position.moves ?? []), ...played.map(({ uci }) => uci)] };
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
