import { setAria } from '../board/aria.js';
import type { Comment } from '../game/comment.js';
import { glyphOf } from '../game/glyphs.js';
import type { MoveNode } from '../game/tree.js';
import { english, type Language } from '../messages/language.js';
import { button, icon, labelled, part, worded } from '../widgets/dom.js';

/** The NAGs that have a button: those for the move, and then those for the position. */
const NAGS = [3, 1, 5, 6, 2, 4, 18, 16, 14, 10, 13, 15, 17, 19];
const PATHS = {
  promote: 'M5 4h14M12 20V9M7 13l5-5 5 5',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4',
};

/** What the tools do, each to the current move. */
interface Editor {
  setComment(comment: Comment, text: string): void;
  toggleNag(nag: number): void;
  toggleQuestion(): void;
  promoteVariation(): void;
  deleteMove(): void;
  undoDeletion(): void;
}

/** Draws the tools for a move into an element: its comments, glyphs and question, promoting and deleting. */
export class MoveTools {
  readonly #comment = labelled(part('textarea', 'comment-field'), 'comment');
  readonly #before = part('textarea', 'comment-field');
  readonly #beforeField = part(
    'label',
    'field',
    worded(part('span', 'label'), 'commentBefore'),
    this.#before,
  );
  readonly #promote: HTMLButtonElement;
  readonly #delete: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #ask: HTMLButtonElement;
  readonly #glyphs: HTMLButtonElement[];
  #node?: MoveNode;

  constructor(element: HTMLElement, editor: Editor) {
    this.#promote = button('promote', () => editor.promoteVariation(), icon(PATHS.promote));
    this.#delete = button('delete', () => editor.deleteMove(), icon(PATHS.delete));
    this.#undo = button('undoDeletion', () => editor.undoDeletion(), icon(PATHS.undo));
    this.#ask = button('askHere', () => editor.toggleQuestion());
    this.#glyphs = NAGS.map((nag) =>
      button(`nag.${nag}`, () => editor.toggleNag(nag), new Text(glyphOf(nag).trim())),
    );
    for (const each of [this.#promote, this.#delete, this.#undo]) each.classList.add('icon');
    // A double click must not go on to the next move or variation.
    for (const each of [this.#promote, this.#delete]) each.dataset.once = 'true';
    for (const [field, name] of [
      [this.#comment, 'comment'],
      [this.#before, 'commentBefore'],
    ] as const) {
      field.rows = 1;
      field.oninput = () => this.#node && editor.setComment(this.#node[name], field.value);
    }
    const summary = worded(part('summary', 'summary'), 'marks');
    const marks = part(
      'details',
      'marks',
      summary,
      part('div', 'glyphs', ...this.#glyphs),
      this.#ask,
    );
    element.append(
      this.#comment,
      this.#promote,
      this.#delete,
      this.#undo,
      this.#beforeField,
      marks,
    );
  }

  /** `deleted` is the move that could be brought back. */
  show(node: MoveNode, deleted?: MoveNode, language: Language = english): void {
    // The field must not vanish when its last letter is deleted.
    const staysShown = node === this.#node && this.#before.matches(':focus');
    this.#node = node;
    this.#beforeField.hidden = node.isFirst && !node.commentBefore.text && !staysShown;
    this.#comment.placeholder = language.say('addComment');
    // Setting a field's own text again would end a composition and lose its undo history.
    if (this.#comment.value !== node.comment.text) this.#comment.value = node.comment.text;
    if (this.#before.value !== node.commentBefore.text)
      this.#before.value = node.commentBefore.text;
    this.#promote.disabled = !node.variation;
    this.#undo.disabled = !deleted;
    this.#undo.title = language.say(deleted ? 'undoDeleting' : 'undoDeletion', {
      move: deleted?.move.san,
    });
    setAria(this.#undo, { label: this.#undo.title });
    for (const each of [this.#delete, this.#ask, ...this.#glyphs]) each.disabled = !node.parent;
    setAria(this.#ask, { pressed: `${node.comment.isQuestion}` });
    for (const [index, glyph] of this.#glyphs.entries())
      setAria(glyph, { pressed: `${node.nags.includes(NAGS[index])}` });
  }
}
