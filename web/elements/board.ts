import { setAria } from '../board/aria.js';
import { offerOf } from '../board/view.js';
import { CrosierError } from '../common/error.js';
import { opponent as otherThan, START_FEN, turnOf } from '../common/fen.js';
import { checkSide } from '../common/input.js';
import type { Ending, GameState, Move, MoveInput, Side, TimeControl } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { GameLoop } from '../game/loop.js';
import { engineOpponent } from '../game/opponent.js';
import { fenOf, positionOf, startGame, winFor } from '../game/state.js';
import { announced, describeEnding } from '../game/words.js';
import type { Rules } from '../rules/types.js';
import { button, part, setText, worded } from '../widgets/dom.js';
import { ChessElement, LOOKS, type Scene } from './base.js';
import { Clocks, readClock } from './clocks.js';
import { EMPTY_BOARD, readDiagram } from './diagram.js';
import { mirror, reflect } from './mirror.js';
import { ReviewBox } from './review-box.js';
import type { BoardProperties } from './types.js';

const OPPONENTS = ['engine', 'person', 'none'] as const;
type OpponentName = (typeof OPPONENTS)[number];

interface Settings {
  side: Side;
  elo?: number;
  opponent: OpponentName;
  isReadonly: boolean;
  timeControl?: TimeControl;
}

/** `<crosier-board>` */
export class BoardElement extends ChessElement implements BoardProperties {
  static readonly observedAttributes = [
    ...LOOKS,
    ...['fen', 'side', 'elo', 'opponent', 'clock', 'premoves', 'readonly', 'evaluation', 'arrows'],
  ];
  static {
    mirror(BoardElement, { clock: 'text', premoves: 'flag', readonly: 'flag', evaluation: 'flag' });
  }
  declare clock: string | undefined;
  declare premoves: boolean;
  declare readonly: boolean;
  declare evaluation: boolean;
  readonly #clocks = new Clocks();
  readonly #resign = button('resign', () => this.#askToResign());
  readonly #table = part('div', 'table', this.#clocks.top, this.stage);
  readonly #reviewBox = new ReviewBox(this);
  readonly #resultText = document.createElement('span');
  readonly #reviewButton = button('review', () => this.#review());
  readonly #again = button('newGame', () => this.#playAgain());
  readonly #result = part('p', 'result', this.#resultText, this.#reviewButton, this.#again);
  /** The calls that the page made before the rules had loaded. */
  readonly #waiting: (() => void)[] = [];
  /** The events that are being sent, or wait for that. */
  readonly #events: (() => void)[] = [];
  #settings: Settings = { side: 'white', opponent: 'engine', isReadonly: false };
  #loop?: GameLoop;
  /** The position of a read-only board that the rules refuse. It is shown in place of a game. */
  #diagram?: string;
  /** Whether the button for resigning has been pressed once, and now asks for certainty. */
  #isResigning = false;

  constructor() {
    super();
    setAria(this.#resultText, { role: 'status' });
    this.#reviewButton.part.add('review-button');
    this.#resign.part.add('resign-button');
    this.#resign.onblur = () => this.#setResigning(false);
    this.#table.append(part('div', 'clock-row', this.#resign, this.#clocks.bottom));
    this.root.append(this.#table, this.#reviewBox.element, this.#result);
    // Someone who touches the board will soon need a reply, so the engine starts to load.
    this.board.element.addEventListener('focusin', () => this.#warmUp());
    this.board.element.addEventListener('pointerdown', () => this.#warmUp());
  }

  get fen(): string {
    this.applyPending();
    return this.#loop?.fen ?? (this.getAttribute('fen') || START_FEN);
  }

  set fen(fen: string) {
    reflect(this, 'fen', fen);
  }

  get side(): Side {
    return this.getAttribute('side') === 'black' ? 'black' : 'white';
  }

  set side(side: Side) {
    reflect(this, 'side', side);
  }

  get elo(): number | undefined {
    return Number(this.getAttribute('elo')) || undefined;
  }

  set elo(elo: number | undefined) {
    reflect(this, 'elo', elo);
  }

  get opponent(): OpponentName {
    return OPPONENTS.find((name) => name === this.getAttribute('opponent')) ?? 'engine';
  }

  set opponent(name: OpponentName) {
    reflect(this, 'opponent', name);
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

  get outcome(): Ending | null {
    this.applyPending();
    return this.#loop?.game.ending ?? null;
  }

  get pgn(): string {
    const rules = this.applyPending();
    return rules && this.#loop ? rules.writePgn(this.#loop.game) : '';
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
      const { startFen: fen, chess960, timeControl } = this.#loop.game;
      this.#run(rules, startGame(rules, { fen, chess960, timeControl }));
      this.draw();
      this.emit('newgame');
    });
  }

  resign(): void {
    this.#whenReady(() => {
      const { opponent, side } = this.#settings;
      const loser = opponent === 'person' ? this.turn : side;
      this.#loop?.end({ result: winFor(otherThan(loser)), reason: 'resignation' });
    });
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
      if (!this.premoves) this.#loop?.cancelPremoves();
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
    const loop = this.#loop;
    const { readonly } = this;
    this.#drawControls(readonly ? undefined : loop);
    if (!rules || !loop) {
      const early = rules ? undefined : readDiagram(this.fen);
      return { view: { fen: this.#diagram ?? early ?? EMPTY_BOARD, readonly } };
    }
    const { fen, game } = loop;
    const now = { fen, chess960: game.chess960 };
    const position = positionOf(game);
    const { check, outcome } = rules.status(game.ending ? position : now);
    const mayMove = !this.#settings.isReadonly && !game.ending;
    const offer =
      mayMove && this.#isWaiting && this.premoves
        ? rules.premoves(now, loop.premoves)
        : offerOf(mayMove && !this.#isWaiting ? rules.legalMoves(now) : []);
    return {
      view: { fen, ...offer, lastMove: game.moves.at(-1)?.uci, check, readonly },
      evaluated: { position, fen, outcome },
    };
  }

  protected override onBoardMove(uci: string): void {
    const rules = this.applyPending();
    const loop = this.#loop;
    if (!rules || !loop) return;
    const { fen, game } = loop;
    if (this.#isWaiting) loop.premove(uci);
    else {
      const move = rules.play({ fen, chess960: game.chess960 }, uci);
      // A listener may have changed the game, as well as cancelled the move.
      if (this.emit('beforemove', move, true) && this.fen === fen) this.#loop?.play(uci);
    }
    this.draw();
  }

  protected override onBoardPress(): void {
    if (!this.#loop?.premoves.length) return;
    this.#loop.cancelPremoves();
    this.draw();
  }

  /** Whether it is the turn of a side that does not move on this board. */
  get #isWaiting(): boolean {
    const { opponent, side } = this.#settings;
    return opponent !== 'person' && this.#loop?.turn !== side;
  }

  get #hasEngine(): boolean {
    return this.#settings.opponent === 'engine' && !this.#settings.isReadonly;
  }

  #drawControls(loop?: GameLoop): void {
    const { ending, clocks, moves = [] } = loop?.game ?? {};
    const { language } = this;
    this.#clocks.show(loop, this.orientation, language);
    this.#resign.hidden = !clocks || Boolean(ending);
    setText(this.#resultText, ending ? describeEnding(ending, language) : '');
    this.#result.classList.toggle('speech', !ending);
    this.#again.hidden = !ending;
    if (!ending) this.#reviewBox.close();
    this.#reviewBox.follow();
    this.#table.hidden = this.#reviewBox.isOpen;
    this.#reviewButton.hidden = !ending || moves.length === 0 || this.#reviewBox.isOpen;
  }

  #applySettings(rules: Rules, changed: ReadonlySet<string>): void {
    const isAny = (...names: string[]) => names.some((name) => changed.has(name));
    const current = this.#loop?.game;
    const fen = this.getAttribute('fen') || undefined;
    if (!isAny('fen', 'side', 'elo', 'clock', 'opponent', 'readonly', 'engine', 'connection'))
      return;
    const settings = this.#readSettings();
    // A page that keeps the position in its own state sets it again after each move.
    const isEcho = current && fen === fenOf(current);
    const isNew = !current || isAny('side', 'elo', 'clock') || (changed.has('fen') && !isEcho);
    let game = current;
    try {
      if (isNew) game = startGame(rules, { fen, timeControl: settings.timeControl });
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
      timeControl: this.clock ? readClock(this.clock) : undefined,
    };
  }

  #run(rules: Rules, game?: GameState): void {
    const { side, elo } = this.#settings;
    this.dismiss();
    this.#loop?.pause();
    if (game?.moves !== this.#loop?.game.moves) this.#reviewBox.close();
    this.#loop =
      game &&
      new GameLoop({
        rules,
        game,
        opponents: this.#hasEngine
          ? { [otherThan(side)]: engineOpponent(this.sharedEngine, { elo }) }
          : {},
        onChange: (changed, move) => this.#announce(changed, move),
        onPremove: (move) => this.emit('beforemove', move, true),
        onError: (error) => this.report(error, () => this.#retry(rules)),
      });
    if (!this.isConnected) this.#loop?.pause();
  }

  #retry(rules: Rules): void {
    this.#run(rules, this.#loop?.game);
    this.draw();
  }

  #announce({ ending }: GameState, move?: Move): void {
    this.#setResigning(false);
    this.draw();
    if (move) this.speak(announced(move, this.language));
    else if (!ending) this.speak(this.language.say('takenBack'));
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

  #askToResign(): void {
    const isCertain = this.#isResigning;
    this.#setResigning(!isCertain);
    if (!isCertain) return;
    this.resign();
    this.#again.focus({ preventScroll: true });
  }

  #setResigning(isOn: boolean): void {
    this.#isResigning = isOn;
    worded(this.#resign, isOn ? 'confirmResign' : 'resign', this.language);
  }

  #review(): void {
    this.#reviewBox.open();
    this.draw();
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
