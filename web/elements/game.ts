import { CrosierError } from '../common/error.js';
import { START_FEN } from '../common/fen.js';
import type { Engine } from '../engine/types.js';
import { MoveNode } from '../game/tree.js';
import { announced, knownTag, moveNumber, titleOf } from '../game/words.js';
import type { Game, Rules, Side } from '../rules/types.js';
import { ChessElement, type Scene } from './base.js';
import { button, part } from './dom.js';
import { MoveList, wordsOf } from './move-list.js';
import { download, firstGame, writtenIn } from './source.js';
import type { GameProperties } from './types.js';

const NO_GAME: Game = { tags: {}, startFen: START_FEN, moves: [] };

/** `<crosier-game>` */
export class GameElement extends ChessElement implements GameProperties {
  static readonly observedAttributes = ['src', 'ply', 'orientation', 'evaluation'];
  readonly #heading = part('p', 'heading');
  readonly #list = new MoveList((node) => this.#visit(node));
  readonly #keys: Record<string, () => void> = {
    Home: () => this.#step(-Infinity),
    ArrowLeft: () => this.#step(-1),
    ArrowRight: () => this.#step(1),
    End: () => this.#step(Infinity),
    ArrowUp: () => this.#sidestep(-1),
    ArrowDown: () => this.#sidestep(1),
  };
  #cursor = MoveNode.fromGame(NO_GAME);
  #chess960 = false;
  /** Counts the readings, so that only the latest is shown. */
  #readings = 0;
  #isReading = true;

  constructor() {
    super();
    const controls = part(
      'div',
      'controls',
      button('First move', this.#keys.Home, '«'),
      button('Previous move', this.#keys.ArrowLeft, '‹'),
      button('Next move', this.#keys.ArrowRight, '›'),
      button('Last move', this.#keys.End, '»'),
      button('Flip the board', () => this.flip(), '⇅'),
    );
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
    return this.loan.own;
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
    this.#list.fill(this.#cursor, tags.Result);
    this.#cursor = this.#atGivenPly();
  }

  /** In the main line, whose end stands for any later ply. */
  #atGivenPly(): MoveNode {
    const [ply, { line }] = [Number(this.getAttribute('ply')), this.#cursor.path[0]];
    if (!(ply >= 0)) throw new CrosierError('bad-option', 'ply should be a number from 0');
    return line[Math.min(Math.floor(ply), line.length - 1)];
  }

  #steer(event: KeyboardEvent): void {
    const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    const hasChoice = (this.#cursor.parent?.children.length ?? 0) > 1;
    if (event.altKey || event.ctrlKey || event.metaKey || (isVertical && !hasChoice)) return;
    if (!Object.hasOwn(this.#keys, event.key)) return;
    event.preventDefault();
    this.#keys[event.key]();
  }

  #step(plies: number): void {
    const nodes = plies < 0 ? this.#cursor.path.reverse() : this.#cursor.line;
    this.#visit(nodes[Math.min(Math.abs(plies), nodes.length - 1)]);
  }

  /** Goes round the alternatives to the current move. */
  #sidestep(step: number): void {
    const choices = this.#cursor.parent?.children ?? [];
    this.#visit(
      choices.at((choices.indexOf(this.#cursor) + step) % choices.length) ?? this.#cursor,
    );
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
