import { setAria } from '../board/aria.js';
import type { BoardView } from '../board/view.js';
import type { Review, ReviewedMove } from '../engine/types.js';
import { arrowsOf, badgeOn, classOf, nagOf } from '../game/badges.js';
import type { MoveNode } from '../game/tree.js';
import { numberLine } from '../game/words.js';
import { button, labelled, part, setText } from '../widgets/dom.js';
import type { GameFeature, GameHost } from './game-feature.js';

/** The attribute `review`: the engine judges the main line, and says why. The PGN stays as it is. */
class Reviewing implements GameFeature {
  readonly #progress = labelled(part('progress', 'progress'), 'reviewing');
  readonly #accuracy = part('p', 'accuracy');
  readonly #verdict = part('p', 'verdict');
  readonly #next = button('nextError', () => this.#visitNextError());
  readonly element = part(
    'div',
    'review',
    this.#progress,
    this.#accuracy,
    this.#verdict,
    this.#next,
  );
  readonly #host: GameHost;
  #judged = new Map<MoveNode, ReviewedMove>();
  #review?: Review;
  #search?: AbortController;

  constructor(host: GameHost) {
    this.#host = host;
    setAria(this.#verdict, { role: 'status' });
  }

  update(): Partial<BoardView> {
    const node = this.#host.cursor();
    const judged = this.#judged.get(node);
    const review = this.#review;
    const { language } = this.#host.localizer;
    if (!review && !this.#search && this.#host.tree.root.children.length > 0) this.#start();
    const percent = (side: 'white' | 'black') => review?.accuracy[side]?.toFixed() ?? '–';
    const accuracy = { white: percent('white'), black: percent('black') };
    this.#progress.hidden = !this.#search || review !== undefined;
    this.#next.hidden = this.#errors.length === 0;
    setText(this.#accuracy, review ? language.say('accuracy', accuracy) : '');
    if (judged) setText(this.#verdict, this.#verdictOn(node, judged));
    else setText(this.#verdict, review && !node.parent ? language.summarise(review) : '');
    if (!judged) return {};
    // Only a page's own style could fill the blank badge of a book move.
    const badges = judged.merit === 'book' ? [] : [badgeOn(judged, classOf(judged))];
    return { badges, arrows: judged.explanation ? arrowsOf(judged.explanation) : [] };
  }

  nagOf(node: MoveNode): number | undefined {
    const judged = this.#judged.get(node);
    return judged && nagOf(judged);
  }

  stop(): void {
    this.#search?.abort();
    this.#search = undefined;
  }

  /** The errors that are still on the main line, since an editable game may have lost some. */
  get #errors(): MoveNode[] {
    return this.#host.tree.root.line.filter((node) => this.#judged.get(node)?.explanation);
  }

  #verdictOn({ parent }: MoveNode, judged: ReviewedMove): string {
    const { language } = this.#host.localizer;
    const { san, explanation, merit } = judged;
    const move = numberLine([san], (parent as MoveNode).fen, language);
    const why = explanation
      ? language.explain(explanation)
      : merit && language.say(`merit.${merit}`);
    return `${move} · ${language.say(`class.${classOf(judged)}`)}. ${why ?? ''}`.trim();
  }

  #visitNextError(): void {
    const errors = this.#errors;
    const later = this.#host.cursor().line.slice(1);
    this.#host.visit(later.find((node) => errors.includes(node)) ?? errors[0]);
  }

  async #start(): Promise<void> {
    const host = this.#host;
    const { game, root } = host.tree;
    const nodes = root.line.slice(1);
    this.#search = new AbortController();
    const { signal } = this.#search;
    const onProgress = (done: number, total: number) => {
      this.#progress.value = done / total;
    };
    try {
      const reviewing = host.engine.use((engine) => engine.review({ ...game, onProgress, signal }));
      const [review] = await Promise.all([reviewing, host.localizer.addReview()]);
      if (signal.aborted) return;
      this.#review = review;
      this.#judged = new Map(review.moves.map((move, ply) => [nodes[ply], move]));
      host.relist();
      host.draw();
      host.emit('review', review);
    } catch (error) {
      if (signal.aborted) return;
      this.#progress.hidden = true;
      host.report(error, () => {
        this.stop();
        host.draw();
      });
    }
  }
}

export const create = (host: GameHost): GameFeature => new Reviewing(host);
