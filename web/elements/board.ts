import { setAria } from '../board/aria.js';
import { offerOf } from '../board/view.js';
import { CrosierError } from '../common/error.js';
import { opponent as otherThan, START_FEN, turnOf } from '../common/fen.js';
import { checkSide, checkSquare } from '../common/input.js';
import type { Arrow, Move, MoveInput, Outcome, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { readArrows } from '../game/comment.js';
import { GameLoop } from '../game/loop.js';
import { engineOpponent } from '../game/opponent.js';
import { fenOf, type GameState, positionOf, startGame } from '../game/state.js';
import { announced, describeEnding } from '../game/words.js';
import type { Rules } from '../rules/types.js';
import { button, part, setText } from '../widgets/dom.js';
import { ChessElement, type Scene } from './base.js';
import { EMPTY_BOARD, readDiagram } from './diagram.js';
import type { BoardProperties } from './types.js';

const OPPONENTS = ['engine', 'person', 'none'] as const;
type OpponentName = (typeof OPPONENTS)[number];

interface Settings {
  side: Side;
  elo?: number;
  opponent: OpponentName;
  isReadonly: boolean;
}

/** `<crosier-board>` */
export class BoardElement extends ChessElement implements BoardProperties {
  static readonly observedAttributes = [
    'fen',
    'side',
    'elo',
    'opponent',
    'readonly',
    'orientation',
    'evaluation',
    'arrows',
  ];
  readonly #resultText = document.createElement('span');
  readonly #again = button('New game', () => this.#playAgain());
  readonly #result = part('p', 'result', this.#resultText, this.#again);
  /** The calls that the page made before the rules had loaded. */
  readonly #waiting: (() => void)[] = [];
  /** The events that are being sent, or wait for that. */
  readonly #events: (() => void)[] = [];
  #settings: Settings = { side: 'white', opponent: 'engine', isReadonly: false };
  #loop?: GameLoop;
  /** The position of a read-only board that the rules refuse. It is shown in place of a game. */
  #diagram?: string;
  #arrows: readonly Arrow[] = [];

  constructor() {
    super();
    setAria(this.#resultText, { role: 'status' });
    this.root.append(this.stage, this.#result);
    // Someone who touches the board will soon need a reply, so the engine starts to load.
    this.board.element.addEventListener('focusin', () => this.#warmUp());
    this.board.element.addEventListener('pointerdown', () => this.#warmUp());
  }

  get fen(): string {
    this.applyPending();
    return this.#loop?.fen ?? (this.getAttribute('fen') || START_FEN);
  }

  set fen(fen: string) {
    this.reflect('fen', fen);
  }

  get side(): Side {
    return this.getAttribute('side') === 'black' ? 'black' : 'white';
  }

  set side(side: Side) {
    this.reflect('side', side);
  }

  get elo(): number | undefined {
    return Number(this.getAttribute('elo')) || undefined;
  }

  set elo(elo: number | undefined) {
    this.reflect('elo', elo);
  }

  get opponent(): OpponentName {
    return OPPONENTS.find((name) => name === this.getAttribute('opponent')) ?? 'engine';
  }

  set opponent(name: OpponentName) {
    this.reflect('opponent', name);
  }

  get readonly(): boolean {
    return this.hasAttribute('readonly');
  }

  set readonly(isOn: boolean) {
    this.reflectFlag('readonly', isOn);
  }

  get evaluation(): boolean {
    return this.hasAttribute('evaluation');
  }

  set evaluation(isOn: boolean) {
    this.reflectFlag('evaluation', isOn);
  }

  get arrows(): readonly Arrow[] {
    return this.#arrows;
  }

  set arrows(given: readonly Arrow[] | string | null | undefined) {
    if (typeof given === 'string') this.#arrows = readArrows(given);
    else {
      const arrows = [...(given ?? [])];
      for (const { from, to = from } of arrows) [from, to].forEach(checkSquare);
      this.#arrows = arrows.map((arrow) => ({ ...arrow }));
    }
    this.invalidate('arrows');
  }

  get engine(): Engine | Promise<Engine> | undefined {
    return this.sharedEngine.own;
  }

  set engine(engine: Engine | Promise<Engine> | undefined) {
    this.useEngine(engine);
  }

  get turn(): Side {
    return turnOf(this.fen);
  }

  get moves(): string[] {
    this.applyPending();
    return this.#loop?.game.moves.map(({ uci }) => uci) ?? [];
  }

  get outcome(): Outcome | null {
    this.applyPending();
    return (this.#loop?.game.ending ?? null) as Outcome | null;
  }

  play(move: MoveInput): void {
    this.#whenReady(() => {
      if (!this.#loop?.play(move)) throw new CrosierError('bad-move', 'no game is going on');
    });
  }

  undo(): void {
    this.#whenReady(() => {
      const moves = this.#loop?.game.moves ?? [];
      const isOwn = ({ fen }: { fen: string }) =>
        !this.#hasEngine || turnOf(fen) !== this.#settings.side;
      const last = moves.findLastIndex(isOwn);
      if (last >= 0) this.#loop?.takeBack(moves.length - last);
    });
  }

  newGame(): void {
    this.#whenReady((rules) => {
      if (!this.#loop) return;
      const { startFen: fen, chess960 } = this.#loop.game;
      this.#run(rules, startGame(rules, { fen, chess960 }));
      this.draw();
      this.emit('newgame');
    });
  }

  override attributeChangedCallback(name: string): void {
    if (name === 'arrows') this.arrows = this.getAttribute(name);
    else super.attributeChangedCallback(name);
  }

  override disconnectedCallback(): void {
    this.#loop?.pause();
    super.disconnectedCallback();
  }

  protected get usualOrientation(): Side {
    return this.#loop ? this.#settings.side : this.side;
  }

  protected applyAttributes(rules: Rules, changed: ReadonlySet<string>): void {
    try {
      this.#applySettings(rules, changed);
    } catch (error) {
      if (changed.has('connection') && this.isConnected) this.#loop?.resume();
      this.report(error);
    }
    for (const action of this.#waiting.splice(0)) {
      try {
        action();
      } catch (error) {
        this.report(error);
      }
    }
  }

  protected scene(rules?: Rules): Scene {
    const game = this.#loop?.game;
    const arrows = this.#arrows;
    const { readonly } = this;
    const resultText = game?.ending && !readonly ? describeEnding(game.ending) : '';
    setText(this.#resultText, resultText);
    this.#result.classList.toggle('speech', !resultText);
    this.#again.hidden = !resultText;
    if (!rules || !game) {
      const early = rules ? undefined : readDiagram(this.fen);
      return { view: { fen: this.#diagram ?? early ?? EMPTY_BOARD, arrows, readonly } };
    }
    const fen = fenOf(game);
    const { chess960, moves, ending } = game;
    const { side, opponent, isReadonly } = this.#settings;
    const mayMove = !isReadonly && !ending && (opponent === 'person' || turnOf(fen) === side);
    const offer = offerOf(mayMove ? rules.legalMoves({ fen, chess960 }) : []);
    const { check } = rules.status({ fen, chess960 });
    return {
      view: { fen, ...offer, lastMove: moves.at(-1)?.uci, check, arrows, readonly },
      evaluated: { position: positionOf(game), fen, outcome: ending as Outcome | null },
    };
  }

  protected override onBoardMove(uci: string): void {
    const rules = this.applyPending();
    const game = this.#loop?.game;
    if (!rules || !game) return;
    const move = rules.play({ fen: fenOf(game), chess960: game.chess960 }, uci);
    // A listener may have changed the game, as well as cancelled the move.
    if (this.emit('beforemove', move, true) && this.fen === fenOf(game)) this.#loop?.play(uci);
    else this.draw();
  }

  get #hasEngine(): boolean {
    return this.#settings.opponent === 'engine' && !this.#settings.isReadonly;
  }

  #applySettings(rules: Rules, changed: ReadonlySet<string>): void {
    const isAny = (...names: string[]) => names.some((name) => changed.has(name));
    const current = this.#loop?.game;
    const fen = this.getAttribute('fen') || undefined;
    if (!isAny('fen', 'side', 'elo', 'opponent', 'readonly', 'engine', 'connection')) return;
    const settings = this.#readSettings();
    // A page that keeps the position in its own state sets it again after each move.
    const isEcho = current && fen === fenOf(current);
    const isNew = !current || isAny('side', 'elo') || (changed.has('fen') && !isEcho);
    let game = current;
    try {
      if (isNew) game = startGame(rules, { fen });
    } catch (error) {
      const diagram = settings.isReadonly ? readDiagram(fen ?? '') : undefined;
      if (!diagram) throw error;
      game = undefined;
      this.#diagram = diagram;
    }
    this.#settings = settings;
    this.#run(rules, game);
  }

  #readSettings(): Settings {
    const [side = 'white', elo, opponent] = ['side', 'elo', 'opponent'].map(
      (name) => this.getAttribute(name) || undefined,
    );
    if (elo !== undefined && !(Number(elo) >= 400 && Number(elo) <= 3000))
      throw new CrosierError('bad-option', 'elo should be a number from 400 to 3000');
    if (opponent !== undefined && opponent !== this.opponent)
      throw new CrosierError('bad-option', 'opponent should be engine, person or none');
    return {
      side: checkSide('side', side),
      elo: this.elo,
      opponent: this.opponent,
      isReadonly: this.readonly,
    };
  }

  #run(rules: Rules, game?: GameState): void {
    const { side, elo } = this.#settings;
    this.dismiss();
    this.#loop?.pause();
    this.#loop =
      game &&
      new GameLoop({
        rules,
        game,
        opponents: this.#hasEngine
          ? { [otherThan(side)]: engineOpponent(this.sharedEngine, { elo }) }
          : {},
        onChange: (changed, move) => this.#announce(changed, move),
        onError: (error) => this.report(error, () => this.#run(rules, this.#loop?.game)),
      });
    if (!this.isConnected) this.#loop?.pause();
  }

  #announce({ ending }: GameState, move?: Move): void {
    this.draw();
    this.speak(move ? announced(move) : 'taken back');
    const loop = this.#loop;
    this.#inOrder(() => {
      if (move) this.emit('move', move);
      // A listener may have taken the move back.
      if (ending && loop?.game.ending) this.emit('gameover', ending);
    });
  }

  /** Queues events, since a listener may answer a move before the other listeners have received it. */
  #inOrder(send: () => void): void {
    if (this.#events.push(send) > 1) return;
    for (const next of this.#events) next();
    this.#events.length = 0;
  }

  #whenReady(action: (rules: Rules) => void): void {
    const rules = this.applyPending();
    if (rules) action(rules);
    else this.#waiting.push(() => this.#whenReady(action));
  }

  #playAgain(): void {
    const usedKeyboard = this.#again.matches(':focus-visible');
    this.newGame();
    if (usedKeyboard) this.board.focus();
  }

  #warmUp(): void {
    if (this.#loop && this.#hasEngine) this.sharedEngine.warmUp();
  }
}
