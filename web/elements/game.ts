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

/** All that a comment says to people. */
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
  /** Counts the readings, so that only the latest is shown. */
  #readings = 0;
  #isReading = true;

  constructor() {
    super();
    const step = (plies: number) => this.#visit(this.#cursor.step(plies));
    const controls = part('div', 'controls', ...stepperButtons(step, () => this.flip()));
    const panel = part('div', 'panel', controls, this.#heading, this.#list.element);
    this.root.append(part('div', 'layout', this.stage, panel));
    this.stage.onclick = ({ target }) => {
      if (target === this.board.element) this.#list.element.focus({ preventScroll: true });
    };
    this.addEventListener('keydown', (event) => this.#steer(event));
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
    this.settle();
    return this.#isReading ? Number(this.getAttribute('ply')) || 0 : this.#cursor.path.length - 1;
  }

  set ply(ply: number) {
    this.reflect('ply', ply);
  }

  get fen(): string {
    this.settle();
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

  protected follow(rules: Rules, changed: ReadonlySet<string>): void | Promise<void> {
    if (changed.has('src') || this.#readings === 0) return this.#read(rules);
    // A page that keeps the ply in its own state gives it back, even from within a variation.
    const isEcho = this.getAttribute('ply') === `${this.#cursor.path.length - 1}`;
    if (changed.has('ply') && !this.#isReading && !isEcho) this.#visit(this.#atGivenPly());
  }

  protected scene(rules?: Rules): Scene {
    const [node, chess960] = [this.#cursor, this.#chess960];
    const { fen, move, comment, commentBefore } = node;
    this.#list.point(node);
    if (!rules || this.#isReading) return { view: { fen, readonly: true } };
    const position = node.position(chess960);
    const { check, outcome } = rules.status(position);
    const arrows = [...commentBefore.arrows, ...comment.arrows];
    return {
      view: { fen, lastMove: move.uci, check, arrows, readonly: true },
      subject: { position, fen, outcome, score: comment.score },
    };
  }

  async #read(rules: Rules): Promise<void> {
    const [reading, { src }] = [++this.#readings, this];
    this.#isReading = true;
    let [game, fault]: [Game?, unknown?] = [];
    try {
      game = await firstGame(rules, src ? await download(src) : writtenIn(this));
      if (!game && src) throw new CrosierError('bad-pgn', `${src} holds no game`);
      game ??= NO_GAME;
    } catch (error) {
      [game, fault] = [(error as CrosierError).partial, error];
    }
    if (reading !== this.#readings) return;
    this.#isReading = false;
    this.dismiss();
    try {
      if (game) this.#open(game);
    } catch (error) {
      fault ??= error;
    }
    this.draw();
    const isLost = (fault as CrosierError | undefined)?.code === 'load-failed';
    if (fault) this.report(fault, isLost ? () => this.#read(rules) : undefined);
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

  /** In the main line, whose end stands for any later ply. */
  #atGivenPly(): MoveNode {
    const [ply, { line }] = [Number(this.getAttribute('ply')), this.#cursor.path[0]];
    if (!(ply >= 0)) throw new CrosierError('bad-option', 'ply should be a number from 0');
    return line[Math.min(Math.floor(ply), line.length - 1)];
  }

  #steer(event: KeyboardEvent): void {
    const plies = stepOfKey(event);
    const next = plies ? this.#cursor.step(plies) : this.#alternativeBy(event);
    if (!next) return;
    event.preventDefault();
    this.#visit(next);
  }

  /** The up and down arrows go round the alternatives to the current move. */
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
