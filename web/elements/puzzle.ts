import { setAria } from '../board/aria.js';
import { offerOf } from '../board/view.js';
import { START_FEN, turnOf } from '../common/fen.js';
import type { Arrow, Move, Side } from '../common/types.js';
import { announced } from '../game/words.js';
import type { Language } from '../messages/language.js';
import type { LiveGame, Rules } from '../rules/types.js';
import { button, part, setText, worded } from '../widgets/dom.js';
import { ChessElement, LOOKS, type Scene } from './base.js';
import { EMPTY_BOARD, readDiagram } from './diagram.js';
import { reflect } from './mirror.js';
import { readSolution, type Step, stepAfter } from './solution.js';
import type { PuzzleProperties } from './types.js';

/** The reply waits this long, so that the solver sees their own move land. */
const REPLY_MS = 400;

/** `<crosier-puzzle>` */
export class PuzzleElement extends ChessElement implements PuzzleProperties {
  static readonly observedAttributes = [...LOOKS, 'fen', 'solution', 'arrows'];
  readonly #status = document.createElement('span');
  /** One button serves both purposes, so that the focus is never on a button that has gone. */
  readonly #action = button('hint', () => (this.#isSolved ? this.#restart() : this.#hint()));
  #game?: LiveGame;
  #start: Step = { next: [] };
  #step = this.#start;
  /** The key and the values of the message under the board. */
  #told?: Parameters<Language['say']>;
  #arrows: Arrow[] = [];
  #hints = 0;
  #isSolved = false;
  #reply?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    setAria(this.#status, { role: 'status' });
    this.root.append(this.stage, part('p', 'status', this.#status, this.#action));
  }

  get fen(): string {
    return this.getAttribute('fen') || START_FEN;
  }

  set fen(fen: string) {
    reflect(this, 'fen', fen);
  }

  get solution(): string {
    return this.getAttribute('solution') ?? '';
  }

  set solution(moves: string) {
    reflect(this, 'solution', moves);
  }

  protected get usualOrientation(): Side {
    const first = this.#start.next[0]?.move;
    if (!first) return turnOf(readDiagram(this.fen) ?? START_FEN);
    return turnOf(first.fen) === 'white' ? 'black' : 'white';
  }

  protected applyAttributes(rules: Rules, changed: ReadonlySet<string>): void {
    if (!changed.has('fen') && !changed.has('solution')) return;
    const game = rules.newGame({ fen: this.fen });
    this.#start = readSolution(game, this.solution);
    this.#game = game;
    this.dismiss();
    this.#restart();
  }

  protected scene(): Scene {
    const game = this.#game;
    worded(this.#action, this.#isSolved ? 'startAgain' : 'hint', this.language);
    setText(this.#status, this.#told ? this.language.say(...this.#told) : '');
    this.#action.hidden = !game;
    if (!game) return { view: { fen: readDiagram(this.fen) ?? EMPTY_BOARD } };
    const { fen, check, history } = game;
    const offer = offerOf(this.#expected ? game.legalMoves() : []);
    return { view: { fen, ...offer, lastMove: history.at(-1)?.uci, check, arrows: this.#arrows } };
  }

  protected override onBoardMove(uci: string): void {
    const game = this.#game;
    if (!game || !this.#expected) return;
    const move = game.play(uci);
    const step = stepAfter(this.#step, move, game);
    this.#step = step ?? this.#step;
    if (!step) {
      game.undo();
      this.#tell(['wrong', { move: move.san }], { from: move.from, to: move.to, color: 'red' });
      this.emit('wrong', move);
    } else if (step.next.length === 0) this.#solve(move);
    else {
      this.#hints = 0;
      this.#tell(['right', { move: move.san }]);
      this.#reply = setTimeout(() => this.#answer(game, move), REPLY_MS);
    }
  }

  /** The solver's next move, if it is their turn. */
  get #expected(): Move | undefined {
    const ply = this.#game?.history.length ?? 0;
    return this.#isSolved || ply % 2 === 1 ? undefined : this.#step.next[0]?.move;
  }

  #answer(game: LiveGame, last: Move): void {
    [this.#step] = this.#step.next;
    const reply = game.play(this.#step.move as Move);
    this.speak(announced(reply, this.language));
    if (this.#step.next.length === 0) this.#solve(last);
    else this.#tell(['right', { move: last.san, answer: reply.san }]);
  }

  #solve(move: Move): void {
    this.#isSolved = true;
    this.#tell(['solved', { move: move.san }]);
    this.emit('solved', move);
  }

  /** The first hint names the piece, and the second gives its move. */
  #hint(): void {
    if (!this.#expected) return;
    const { from, to, piece, san } = this.#expected;
    if (this.#hints++ === 0) this.#tell(['hintPiece', { piece, square: from }], { from });
    else this.#tell(['hintMove', { move: san }], { from, to });
  }

  #restart(): void {
    clearTimeout(this.#reply);
    while (this.#game?.undo());
    this.#step = this.#start;
    this.#isSolved = false;
    this.#hints = 0;
    this.#tell(['toMove', { side: this.#game?.turn }]);
  }

  #tell(message: Parameters<Language['say']>, ...arrows: Arrow[]): void {
    this.#arrows = arrows;
    this.#told = message;
    this.draw();
  }
}
