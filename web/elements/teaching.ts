import { Lesson } from '../analysis/lesson.js';
import { refutationOf } from '../analysis/refutation.js';
import { setAria } from '../board/aria.js';
import { type BoardView, offerOf } from '../board/view.js';
import { turnOf } from '../common/fen.js';
import type { Move } from '../common/types.js';
import type { ReviewedMove } from '../engine/types.js';
import { arrowsOf, badgeOn } from '../game/badges.js';
import { ERROR_NAGS } from '../game/glyphs.js';
import type { MoveNode } from '../game/tree.js';
import { wordsAt } from '../game/words.js';
import { button, part, setText, worded } from '../widgets/dom.js';
import type { GameFeature, GameHost, Wishes } from './game-feature.js';

/** What the reader has done in the position that is shown. */
interface Attempt {
  node: MoveNode;
  hints: number;
  /** Whether the reader came here by finding the move. */
  isFound?: boolean;
  /** A wrong try, which stays on the board until it is taken back. */
  miss?: Miss;
}

interface Miss {
  move: Move;
  /** The author's variation for the try, if it has a comment. */
  noted?: MoveNode | undefined;
  judged?: ReviewedMove;
  isChecking?: boolean;
}

/** Questions, and the attribute `lesson`: the words under the board, and the reader's tries. */
class Teaching implements GameFeature {
  readonly #comment = part('p', 'lesson-text');
  readonly #status = part('p', 'prompt');
  /** One button serves every purpose, so that the focus is never on a button that has gone. */
  readonly #action = button('continue', () => this.#choice().run());
  readonly element = part('div', 'words', this.#comment, this.#status, this.#action);
  readonly #host: GameHost;
  readonly #isLesson: boolean;
  #lesson: Lesson;
  #attempt?: Attempt;
  #search?: AbortController;

  constructor(host: GameHost, isLesson: boolean) {
    this.#host = host;
    this.#isLesson = isLesson;
    this.#lesson = new Lesson(isLesson);
    this.#lesson.visit(host.cursor());
    this.#action.part.add('lesson-button');
    setAria(this.#status, { role: 'status' });
  }

  limit(node: MoveNode): MoveNode {
    return this.#lesson.limit(node);
  }

  shows(node: MoveNode): boolean {
    return this.#lesson.shows(node);
  }

  update(): Partial<BoardView> {
    const host = this.#host;
    const { node, miss, hints, isFound } = this.#current;
    const { language } = host.localizer;
    const [answer] = this.#lesson.answersAt(node);
    if (this.#lesson.visit(node)) host.relist();
    setText(this.#comment, this.#isLesson ? wordsAt(node, language) : '');
    worded(this.#action, this.#choice().label, language);
    this.#action.hidden = !this.#isLesson && !answer && !isFound;
    if (miss) return this.#showMiss(node, miss);
    const found = isFound ? language.say('right', { move: node.move.san }) : '';
    const isEnd = this.#isLesson && node.children.length === 0 && !node.variation;
    if (!answer) {
      this.#tell(isFound ? 'right' : '', found, isEnd ? language.say('lessonEnd') : '');
      return { badges: isFound ? [badgeOn(node.move, 'good')] : [] };
    }
    const legal = host.rules.legalMoves(this.#positionOf(node));
    const view = { ...offerOf(legal), readonly: false };
    // A null move cannot be found on a board, so it is only given away.
    const { from, to, piece } = legal.find(({ uci }) => uci === answer.move.uci) ?? {};
    if (hints === 0 || !from) {
      this.#tell('', found, language.say('findMove', { side: turnOf(node.fen) }));
      return view;
    }
    const isWhole = hints > 1;
    const values = { move: answer.move.san, piece, square: from };
    this.#tell('', language.say(isWhole ? 'hintMove' : 'hintPiece', values));
    return { ...view, arrows: [{ from, to: isWhole ? to : from }] };
  }

  onMove(uci: string): void {
    const host = this.#host;
    const attempt = this.#current;
    const { node } = attempt;
    const move = host.rules.play(this.#positionOf(node), uci);
    const [known] = node.follow([move.san]);
    if (this.#lesson.answersAt(node).includes(known)) {
      this.#accept(known, move);
      return;
    }
    const noted = known && wordsAt(known) ? known : undefined;
    attempt.miss = { move, noted, isChecking: !noted };
    if (!noted) this.#judge(node, attempt.miss);
    host.draw();
    host.emit('wrong', move);
  }

  onPress(): void {
    if (this.#current.miss) this.#takeBack();
  }

  stop(): void {
    this.#search?.abort();
    delete this.#attempt?.miss;
  }

  /** The attempt at the cursor. A step to another position begins a new one. */
  get #current(): Attempt {
    const node = this.#host.cursor();
    if (this.#attempt?.node === node) return this.#attempt;
    this.stop();
    this.#attempt = { node, hints: 0 };
    return this.#attempt;
  }

  #positionOf({ fen }: MoveNode): { fen: string; chess960: boolean } {
    return { fen, chess960: this.#host.tree.chess960 };
  }

  /** What the button does now. */
  #choice(): { label: string; run(): void } {
    const host = this.#host;
    const attempt = this.#current;
    const { node, miss, hints } = attempt;
    const [answer] = this.#lesson.answersAt(node);
    const [next] = node.children;
    const fork = node.variation?.parent;
    if (miss) return { label: 'tryAgain', run: () => this.#takeBack() };
    if (answer && hints > 1) return { label: 'continue', run: () => this.#goPast(answer) };
    if (answer) return { label: 'hint', run: () => this.#hint(attempt) };
    if (next) return { label: 'continue', run: () => host.visit(next) };
    if (fork) return { label: 'backToLine', run: () => host.visit(fork.children[0]) };
    return { label: 'startAgain', run: () => this.#restart() };
  }

  #tell(tone: '' | 'right' | 'wrong', ...sentences: string[]): void {
    this.#status.part.value = tone ? `prompt prompt-${tone}` : 'prompt';
    setText(this.#status, sentences.filter(Boolean).join(' '));
  }

  #showMiss(node: MoveNode, { move, noted, judged, isChecking }: Miss): Partial<BoardView> {
    const { rules, tree, localizer } = this.#host;
    const { language } = localizer;
    const { check } = rules.status({ fen: move.fen, chess960: tree.chess960 });
    const view = { fen: move.fen, lastMove: move.uci, check, readonly: false, drawn: [] };
    const isPlayable = judged && !(judged.judgement in ERROR_NAGS);
    if (isChecking || isPlayable) {
      this.#tell('', language.say(isChecking ? 'checking' : 'alsoGood', { move: move.san }));
      return view;
    }
    const position = node.position(tree.chess960);
    const refutation =
      judged && refutationOf(rules, { position, judged, best: judged.best.score }, language);
    const why = noted ? wordsAt(noted, language) : refutation?.text;
    const arrows = noted?.arrows ?? arrowsOf({ kind: 'allowed', arrows: refutation?.arrows ?? [] });
    this.#tell('wrong', language.say('wrong', { move: move.san, why }));
    return { ...view, arrows, badges: [badgeOn(move, 'wrong')] };
  }

  async #judge(node: MoveNode, miss: Miss): Promise<void> {
    const { engine, tree, localizer } = this.#host;
    this.#search = new AbortController();
    const { signal } = this.#search;
    const request = { ...node.position(tree.chess960), move: miss.move.uci, signal };
    try {
      const judging = engine.use((ready) => ready.judgeMove(request));
      [miss.judged] = await Promise.all([judging, localizer.addReview()]);
    } catch (error) {
      // The lesson goes on without the engine, and only the reason is missing.
      if (!signal.aborted) this.#host.report(error);
    }
    miss.isChecking = false;
    if (!signal.aborted) this.#host.draw();
  }

  #accept(answer: MoveNode, move: Move): void {
    this.#attempt = { node: answer, hints: 0, isFound: true };
    this.#goPast(answer);
    this.#host.emit('solved', move);
  }

  #goPast(answer: MoveNode): void {
    this.#lesson.visit(answer);
    this.#host.relist();
    this.#host.visit(answer);
  }

  #hint(attempt: Attempt): void {
    attempt.hints++;
    this.#host.draw();
  }

  #takeBack(): void {
    this.stop();
    this.#host.draw();
  }

  #restart(): void {
    this.#lesson = new Lesson(this.#isLesson);
    this.#host.visit(this.#host.tree.root);
  }
}

export const create = (host: GameHost, { isLesson }: Wishes): GameFeature =>
  new Teaching(host, isLesson);
