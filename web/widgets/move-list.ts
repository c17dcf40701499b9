import { setAria } from '../board/aria.js';
import { turnOf } from '../common/fen.js';
import type { Comment } from '../game/comment.js';
import { ERROR_NAGS, glyphOf, isMoveMark, PRAISE_NAGS } from '../game/glyphs.js';
import type { MoveNode } from '../game/tree.js';
import { announced, moveNumber } from '../game/words.js';
import { english, type Language } from '../messages/language.js';
import { labelled, part } from './dom.js';

/** The classes that a move's button gets, by its NAGs. */
const MARKS = Object.entries({ ...ERROR_NAGS, ...PRAISE_NAGS });

/** The options of a `MoveList`. */
interface Options {
  /** Called when a move is clicked. */
  onVisit(node: MoveNode): void;
  /** Returns the text to show for a comment. */
  wordsOf(comment: Comment): string;
  /** Returns a mark such as `?`, by its NAG, to show on a move that has none of its own. */
  nagOf?(node: MoveNode): number | undefined;
  /** Whether a move is listed. If it is not, neither is any that follows it. */
  shows?(node: MoveNode): boolean;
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
  #language = english;

  constructor(element: HTMLElement, options: Options) {
    this.element = element;
    this.#options = options;
    setAria(labelled(element, 'moves'), { role: 'group' });
    element.tabIndex = 0;
    // A list that is hidden cannot be scrolled, so it catches up when it appears.
    let wasHidden = true;
    new ResizeObserver(() => {
      if (wasHidden) this.#scrollToCurrent();
      wasHidden = element.clientHeight === 0;
    }).observe(element);
  }

  /** Draws a whole game, in place of the last one. */
  fill(root: MoveNode, language: Language = english): void {
    const content = document.createDocumentFragment();
    this.#language = language;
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
      if (this.#options.shows?.(node) === false) return;
      parent.append(...this.#draw(node));
      for (const variation of (node.isFirst && node.parent?.children.slice(1)) || []) {
        const box = parent.appendChild(part('div', 'variation'));
        setAria(labelled(box, 'variation', this.#language), { role: 'group' });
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
    const added = node.nags.some(isMoveMark) ? undefined : this.#options.nagOf?.(node);
    const nags = added ? [added, ...node.nags] : node.nags;
    const text = this.#language.move(node.move.san) + nags.map(glyphOf).join('');
    const button = part('button', 'move', text);
    if (this.#needsNumber(node, before))
      button.prepend(part('span', 'number', `${moveNumber(before.fen)} `));
    const marks = MARKS.filter(([, nag]) => nags.includes(nag));
    button.classList.add(turnOf(before.fen), ...marks.map(([name]) => name));
    if (node.comment.isQuestion) button.classList.add('question');
    button.part.value = button.className;
    button.tabIndex = -1;
    setAria(button, { description: announced(node.move, this.#language) });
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
