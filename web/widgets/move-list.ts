import { setAria } from '../board/aria.js';
import { turnOf } from '../common/fen.js';
import type { Comment } from '../game/comment.js';
import type { MoveNode } from '../game/tree.js';
import { announced, ERROR_NAGS, glyphOf, moveNumber, PRAISE_NAGS } from '../game/words.js';
import { part } from './dom.js';

/** The classes that a move's button gets, by its NAGs. */
const MARKS = Object.entries({ ...ERROR_NAGS, ...PRAISE_NAGS });

/** The options of a `MoveList`. */
interface Options {
  /** Called when a move is clicked. */
  onVisit(node: MoveNode): void;
  /** Returns the text to show for a comment. */
  wordsOf(comment: Comment): string;
  /** Returns the NAGs to show for a move. By default they are the move's own. */
  nagsOf?(node: MoveNode): number[];
  /** Whether a variation, given by its first move, shows only at the move that it replaces and within itself. */
  folds?(first: MoveNode): boolean;
}

/** A move's button, and all the DOM nodes that were drawn for it. The root has no button. */
interface Drawn {
  button?: HTMLElement;
  domNodes: ChildNode[];
}

/** Draws a game's moves, comments and variations into an element, which is one stop for the Tab key. */
export class MoveList {
  readonly element: HTMLElement;
  readonly #options: Options;
  readonly #drawn = new Map<MoveNode, Drawn>();
  /** The box of each variation, by its first move. */
  readonly #variations = new Map<MoveNode, HTMLElement>();
  #current?: MoveNode;

  constructor(element: HTMLElement, options: Options) {
    this.element = element;
    this.#options = options;
    setAria(element, { role: 'group', label: 'Moves' });
    element.tabIndex = 0;
    // A list that is hidden cannot be scrolled, so it catches up when it appears.
    let wasHidden = true;
    new ResizeObserver(() => {
      if (wasHidden) this.#scrollToCurrent();
      wasHidden = element.clientHeight === 0;
    }).observe(element);
  }

  /** Draws a whole game, in place of the last one. */
  fill(root: MoveNode): void {
    const content = document.createDocumentFragment();
    this.#drawn.clear();
    this.#variations.clear();
    content.append(...this.#draw(root));
    if (root.children[0]) this.#addLine(content, root.children[0]);
    this.#fold();
    this.element.replaceChildren(content);
  }

  /** Redraws a move whose comments or marks have changed, and the next one, whose number depends on them. */
  redraw(node: MoveNode): void {
    for (const changed of [node, node.children[0]]) {
      const [first, ...rest] = this.#drawn.get(changed)?.domNodes ?? [];
      for (const domNode of rest) domNode.remove();
      first?.replaceWith(...this.#draw(changed));
    }
  }

  /** Marks the current move, and keeps it in sight without moving the page. */
  setCurrent(node: MoveNode): void {
    if (node === this.#current) return;
    this.#mark(false);
    this.#current = node;
    this.#mark(true);
    this.#fold();
    this.#scrollToCurrent();
  }

  get #currentButton(): HTMLElement | undefined {
    return this.#current && this.#drawn.get(this.#current)?.button;
  }

  #mark(isCurrent: boolean): void {
    const button = this.#currentButton;
    button?.part.toggle('current', isCurrent);
    if (isCurrent) button?.setAttribute('aria-current', 'true');
    else button?.removeAttribute('aria-current');
  }

  #fold(): void {
    const { folds } = this.#options;
    if (!folds) return;
    const path = new Set(this.#current?.path);
    for (const [first, box] of this.#variations) {
      const isVisited = path.has(first) || first.parent === this.#current?.parent;
      box.hidden = !isVisited && folds(first);
    }
  }

  #scrollToCurrent(): void {
    const button = this.#currentButton;
    this.element.scrollTop = button ? button.offsetTop - this.element.clientHeight / 2 : 0;
  }

  #addLine(parent: ParentNode, first: MoveNode): void {
    for (const node of first.line) {
      parent.append(...this.#draw(node));
      for (const variation of (node.isFirst && node.parent?.children.slice(1)) || []) {
        const box = parent.appendChild(part('div', 'variation'));
        setAria(box, { role: 'group', label: 'Variation' });
        this.#variations.set(variation, box);
        this.#addLine(box, variation);
      }
    }
  }

  #draw(node: MoveNode): ChildNode[] {
    const button = node.parent && this.#button(node, node.parent);
    // An empty text keeps the root's place, for a comment that it may be given.
    const move = button ? [button, new Text(' ')] : [new Text()];
    const before = this.#comment(node.commentBefore);
    const start = node.isIntroduced ? [...before, ...move] : [...move, ...before];
    const domNodes = [...start, ...this.#comment(node.comment)];
    this.#drawn.set(node, { button, domNodes });
    if (node === this.#current) this.#mark(true);
    return domNodes;
  }

  #button(node: MoveNode, before: MoveNode): HTMLElement {
    const nags = this.#options.nagsOf?.(node) ?? node.nags;
    const button = part('button', 'move', node.move.san + nags.map(glyphOf).join(''));
    if (this.#needsNumber(node, before))
      button.prepend(part('span', 'number', `${moveNumber(before.fen)} `));
    const marks = MARKS.filter(([, nag]) => nags.includes(nag));
    button.classList.add(turnOf(before.fen), ...marks.map(([name]) => name));
    button.tabIndex = -1;
    setAria(button, { description: announced(node.move) });
    button.onclick = () => this.#options.onVisit(node);
    return button;
  }

  /** Black's move has a number only if a comment or a variation separates it from White's. */
  #needsNumber(node: MoveNode, before: MoveNode): boolean {
    const followsVariation = before.isFirst && before.parent?.children.length !== 1;
    const followsComment = this.#options.wordsOf(before.comment) !== '';
    return turnOf(before.fen) === 'white' || !node.isFirst || followsVariation || followsComment;
  }

  #comment(comment: Comment): ChildNode[] {
    const words = this.#options.wordsOf(comment);
    return words ? [part('span', 'comment', words), new Text(' ')] : [];
  }
}
