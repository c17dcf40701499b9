import { setAria } from '../board/aria.js';
import { turnOf } from '../common/fen.js';
import type { Comment } from '../game/comment.js';
import type { MoveNode } from '../game/tree.js';
import { announced, glyphOf, moveNumber } from '../game/words.js';
import { part } from './dom.js';

/** All that a comment says to people. */
export const wordsOf = ({ text, reason }: Comment): string =>
  [text, reason].filter(Boolean).join(' ');

/** A game's moves, comments and variations. It is one stop for the Tab key. */
export class MoveList {
  readonly element: HTMLElement = part('div', 'moves');
  readonly #buttons = new Map<MoveNode, HTMLElement>();
  readonly #onVisit: (node: MoveNode) => void;
  #current?: HTMLElement;

  constructor(onVisit: (node: MoveNode) => void) {
    this.#onVisit = onVisit;
    setAria(this.element, { role: 'group', label: 'Moves' });
    this.element.tabIndex = 0;
    // A list that is hidden cannot be scrolled, so it catches up when it appears.
    let wasHidden = true;
    new ResizeObserver(() => {
      if (wasHidden) this.#scrollToCurrent();
      wasHidden = this.element.clientHeight === 0;
    }).observe(this.element);
  }

  fill(root: MoveNode, result = '*'): void {
    this.#buttons.clear();
    this.element.replaceChildren();
    this.#addComment(this.element, root.comment);
    if (root.children[0]) this.#addLine(this.element, root.children[0]);
    if (result !== '*') this.element.append(part('strong', 'result', result));
  }

  /** Keeps the move in sight, without moving the page. */
  point(node: MoveNode): void {
    const button = this.#buttons.get(node);
    if (button === this.#current) return;
    this.#current?.part.remove('current');
    this.#current?.removeAttribute('aria-current');
    button?.part.add('current');
    button?.setAttribute('aria-current', 'true');
    this.#current = button;
    this.#scrollToCurrent();
  }

  #scrollToCurrent(): void {
    const button = this.#current;
    this.element.scrollTop = button ? button.offsetTop - this.element.clientHeight / 2 : 0;
  }

  #addLine(parent: HTMLElement, first: MoveNode): void {
    let isAfterBreak = true;
    for (const node of first.line) {
      const before = node.parent as MoveNode;
      this.#addComment(parent, node.commentBefore);
      const hasNumber = isAfterBreak || turnOf(before.fen) === 'white';
      parent.append(this.#button(node, hasNumber ? `${moveNumber(before.fen)} ` : ''), ' ');
      this.#addComment(parent, node.comment);
      const variations = node.isFirst ? before.children.slice(1) : [];
      for (const variation of variations) {
        const box = parent.appendChild(part('div', 'variation'));
        setAria(box, { role: 'group', label: 'Variation' });
        this.#addLine(box, variation);
      }
      isAfterBreak = variations.length > 0 || wordsOf(node.comment) !== '';
    }
  }

  #button(node: MoveNode, number: string): HTMLElement {
    const button = part('button', 'move', number + node.move.san + node.nags.map(glyphOf).join(''));
    button.tabIndex = -1;
    setAria(button, { description: announced(node.move) });
    button.onclick = () => this.#onVisit(node);
    this.#buttons.set(node, button);
    return button;
  }

  #addComment(parent: HTMLElement, comment: Comment): void {
    const words = wordsOf(comment);
    if (words) parent.append(part('span', 'comment', words), ' ');
  }
}
