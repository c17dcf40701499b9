import { CrosierError } from '../common/error.js';
import { START_FEN } from '../common/fen.js';
import type { Game, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import type { Comment } from '../game/comment.js';
import { MoveNode } from '../game/tree.js';
import { announced, knownTag, moveNumber, titleOf } from '../game/words.js';
import type { Rules } from '../rules/types.js';
import { part } from '../widgets/dom.js';
import { MoveList } from '../widgets/move-list.js';
import { stepOfKey, stepperButtons } from '../widgets/stepper.js';
import { ChessElement, type Scene } from './base.js';
import { download, firstGame, writtenIn } from './source.js';
import type { GameProperties } from './types.js';

const NO_GAME: Game = { tags: {}, startFen: START_FEN, moves: [] };
const SIDESTEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
]);

/** The text of a comment, without its commands. */
const wordsOf = ({ text, reason }: Comment): string => [text, reason].filter(Boolean).join(' ');

/** `<crosier-game>` */
export class GameElement extends ChessElement implements GameProperties {
  static readonly observedAttributes = ['src', 'ply', 'orientation', 'evaluation'];
  readonly #heading = part('p', 'heading');
  readonly #list = new MoveList(part('div', 'moves'), {
    onVisit: (node) => this.#visit(node),
    wordsOf,
  });
  #cursor = MoveNode.fromGame(NO_GAME);
  #chess960 = false;
  /** Counts the loads of a game, so that only the latest is shown. */
  #loads = 0;
  #isLoadingGame = true;

  constructor() {
    super();
    const step = (plies: number) => this.#visit(this.#cursor.step(plies));
    const controls = part('div', 'controls', ...stepperButtons(step, () => this.flip()));
    const panel = part('div', 'panel', controls, this.#heading, this.#list.element);
    this.root.append(part('div', 'layout', this.stage, panel));
    this.stage.onclick = ({ target }) => {
      if (target === this.board.element) this.#list.element.focus({ preventScroll: true });
    };
    this.addEventListener('keydown', (event) => this.#onKey(event));
    const watched = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.src || this.invalidate('src')).observe(this, watched);
  }

  get src(): string | undefined {
    return this.getAttribute('src') || undefined;
  }

  set src(url: string | undefined) {
    this.reflect('src', url);
  }

  get ply(): number {
    this.applyPending();
    return this.#isLoadingGame
      ? Number(this.getAttribute('ply')) || 0
      : this.#cursor.path.length - 1;
  }

  set ply(ply: number) {
    this.reflect('ply', ply);
  }

  get fen(): string {
    this.applyPending();
    return this.#cursor.fen;
  }

  get evaluation(): boolean {
    return this.hasAttribute('evaluation');
  }

  set evaluation(isOn: boolean) {
    this.reflectFlag('evaluation', isOn);
  }

  get engine(): Engine | Promise<Engine> | undefined {
    return this.sharedEngine.own;
  }

  set engine(engine: Engine | Promise<Engine> | undefined) {
    this.useEngine(engine);
  }

  protected get usualOrientation(): Side {
    return 'white';
  }

  protected applyAttributes(rules: Rules, changed: ReadonlySet<string>): void | Promise<void> {
    if (changed.has('src') || this.#loads === 0) return this.#read(rules);
    // A page that keeps the ply in its own state sets it again, even from within a variation.
    const isEcho = this.getAttribute('ply') === `${this.#cursor.path.length - 1}`;
    if (changed.has('ply') && !this.#isLoadingGame && !isEcho) this.#visit(this.#atGivenPly());
  }

  protected scene(rules?: Rules): Scene {
    const node = this.#cursor;
    const chess960 = this.#chess960;
    const { fen, move, comment, commentBefore } = node;
    this.#list.setCurrent(node);
    if (!rules || this.#isLoadingGame) return { view: { fen, readonly: true } };
    const position = node.position(chess960);
    const { check, outcome } = rules.status(position);
    const arrows = [...commentBefore.arrows, ...comment.arrows];
    return {
      view: { fen, lastMove: move.uci, check, arrows, readonly: true },
      evaluated: { position, fen, outcome, score: comment.score },
    };
  }

  async #read(rules: Rules): Promise<void> {
    const load = ++this.#loads;
    const { src } = this;
    this.#isLoadingGame = true;
    let game: Game | undefined;
    let fault: unknown;
    try {
      game = await firstGame(rules, src ? await download(src) : writtenIn(this));
      if (!game && src) throw new CrosierError('bad-pgn', `${src} holds no game`);
      game ??= NO_GAME;
    } catch (error) {
      game = (error as CrosierError).partial;
      fault = error;
    }
    if (load !== this.#loads) return;
    this.#isLoadingGame = false;
    this.dismiss();
    try {
      if (game) this.#open(game);
    } catch (error) {
      fault ??= error;
    }
    this.draw();
    const isDownloadError = (fault as CrosierError | undefined)?.code === 'load-failed';
    if (fault) this.report(fault, isDownloadError ? () => this.#read(rules) : undefined);
  }

  #open(game: Game): void {
    const { tags } = game;
    const hasPlayers = knownTag(tags.White) || knownTag(tags.Black);
    const occasion = [tags.Event, tags.Date].map(knownTag).filter(Boolean).join(', ');
    this.#heading.replaceChildren(hasPlayers && part('strong', 'players', titleOf(tags)), occasion);
    this.#chess960 = game.chess960 ?? false;
    this.#cursor = MoveNode.fromGame(game);
    this.#list.fill(this.#cursor);
    if ((tags.Result ?? '*') !== '*')
      this.#list.element.append(part('strong', 'result', tags.Result));
    this.#cursor = this.#atGivenPly();
  }

  /** The move of the main line that the `ply` attribute names, or the last one if it is too large. */
  #atGivenPly(): MoveNode {
    const ply = Number(this.getAttribute('ply'));
    const { line } = this.#cursor.path[0];
    if (!(ply >= 0)) throw new CrosierError('bad-option', 'ply should be a number from 0');
    return line[Math.min(Math.floor(ply), line.length - 1)];
  }

  #onKey(event: KeyboardEvent): void {
    const plies = stepOfKey(event);
    const next = plies ? this.#cursor.step(plies) : this.#alternativeBy(event);
    if (!next) return;
    event.preventDefault();
    this.#visit(next);
  }

  /** The up and down arrows cycle through the alternatives to the current move. */
  #alternativeBy({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): MoveNode | undefined {
    const choices = this.#cursor.parent?.children ?? [];
    const step = SIDESTEPS.get(key);
    if (!step || choices.length < 2 || altKey || ctrlKey || metaKey) return;
    return choices.at((choices.indexOf(this.#cursor) + step) % choices.length);
  }

  #visit(node: MoveNode): void {
    if (node === this.#cursor) return;
    this.#cursor = node;
    this.draw();
    this.speak(describe(node));
    const { uci, san, fen } = node.move;
    this.emit('step', { ply: node.path.length - 1, fen, ...(node.parent && { uci, san }) });
  }
}

function describe({ parent, move, commentBefore, comment }: MoveNode): string {
  const others = (parent?.children.length ?? 1) - 1;
  return [
    wordsOf(commentBefore),
    parent ? `${moveNumber(parent.fen)} ${announced(move)}.` : 'The start.',
    wordsOf(comment),
    others > 0 &&
      `${others === 1 ? 'One alternative' : `${others} alternatives`}, by the down arrow.`,
  ]
    .filter(Boolean)
    .join(' ');
}
