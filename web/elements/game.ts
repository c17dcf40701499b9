import { CrosierError } from '../common/error.js';
import { START_FEN } from '../common/fen.js';
import { checkCount, checkText } from '../common/input.js';
import type { Arrow, Game, Side } from '../common/types.js';
import type { Engine } from '../engine/types.js';
import { MoveTree } from '../game/move-tree.js';
import { MoveNode } from '../game/tree.js';
import { announced, knownTag, moveNumber, titleOf, wordsOf } from '../game/words.js';
import type { Language } from '../messages/language.js';
import type { Rules } from '../rules/types.js';
import { part, translate } from '../widgets/dom.js';
import { MoveList } from '../widgets/move-list.js';
import { stepOfKey, stepperButtons } from '../widgets/stepper.js';
import { ChessElement, LOOKS, type Scene } from './base.js';
import type { EditOptions, GameHost } from './game-feature.js';
import { type FeatureName, GameFeatures, loadFeatures, type Wanted } from './game-features.js';
import { mirror, reflect } from './mirror.js';
import { download, firstGame, writtenIn } from './source.js';
import type { GameProperties } from './types.js';

const NO_GAME: Game = { tags: {}, startFen: START_FEN, moves: [] };
const FEATURE_ATTRIBUTES = ['editable', 'lines', 'lesson', 'review'];
const MOST_LINES = 5;
const SIDESTEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
]);

/** `<crosier-game>` */
export class GameElement extends ChessElement implements GameProperties {
  static readonly observedAttributes = [
    ...LOOKS,
    ...FEATURE_ATTRIBUTES,
    'src',
    'ply',
    'evaluation',
  ];
  static {
    mirror(GameElement, { src: 'text', lines: 'number', evaluation: 'flag' });
    mirror(GameElement, { editable: 'flag', lesson: 'flag', review: 'flag' });
  }
  declare src: string | undefined;
  declare lines: number | undefined;
  declare evaluation: boolean;
  declare editable: boolean;
  declare lesson: boolean;
  declare review: boolean;
  readonly #features = new GameFeatures();
  readonly #heading = part('p', 'heading');
  readonly #list: MoveList = new MoveList(part('div', 'moves'), {
    onVisit: (node) => this.#visit(node),
    // A lesson's words stand under the board.
    wordsOf: (comment) => (this.#isLesson ? '' : wordsOf(comment, this.language)),
    shows: (node) => this.#shows(node),
    nagOf: (node) => this.#features.get('reviewing')?.nagOf?.(node),
  });
  #tree?: MoveTree;
  #cursor = MoveNode.fromGame(NO_GAME);
  /** The text that the property `pgn` was given, which takes the place of `src` and the tag's own text. */
  #given?: string;
  /** Counts the loads of a game, so that only the latest is shown. */
  #loads = 0;
  #isLoadingGame = true;

  constructor() {
    super();
    const step = (plies: number) => this.#visit(this.#cursor.step(plies));
    const controls = part('div', 'controls', ...stepperButtons(step, () => this.flip()));
    const panel = part('div', 'panel', controls, this.#heading, this.#list.element);
    this.root.append(part('div', 'layout', this.stage, panel));
    // The keys reach the tag only while something in it has the focus.
    this.root.addEventListener('click', () => {
      const focused = this.root.activeElement;
      if (!focused || focused.matches(':disabled, [hidden]')) this.focus({ preventScroll: true });
    });
    this.addEventListener('keydown', (event) => this.#onKey(event));
    const watched = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => {
      if (!this.src && this.#given === undefined) this.invalidate('pgn');
    }).observe(this, watched);
  }

  get pgn(): string {
    const rules = this.applyPending();
    if (!rules || !this.#tree || this.#isLoadingGame) return this.#given ?? '';
    return rules.writePgn(this.#tree.game, { unlimited: true });
  }

  set pgn(text: string | null | undefined) {
    const given =
      text === null || text === undefined ? undefined : checkText('bad-pgn', 'pgn', text);
    // A page that keeps the game in its own state sets it again after each change.
    const isEcho = given === undefined ? this.#given === undefined : given && given === this.pgn;
    this.#given = given;
    if (!isEcho) this.invalidate('pgn');
  }

  get ply(): number {
    this.applyPending();
    return this.#isLoadingGame
      ? Number(this.getAttribute('ply')) || 0
      : this.#cursor.path.length - 1;
  }

  set ply(ply: number) {
    reflect(this, 'ply', ply);
  }

  get fen(): string {
    this.applyPending();
    return this.#cursor.fen;
  }

  get engine(): Engine | Promise<Engine> | undefined {
    return this.sharedEngine.own;
  }

  set engine(engine: Engine | Promise<Engine> | undefined) {
    this.useEngine(engine);
  }

  override focus(options?: FocusOptions): void {
    this.#list.element.focus(options);
  }

  override attributeChangedCallback(name: string): void {
    if (name === 'src' && this.src) this.#given = undefined;
    super.attributeChangedCallback(name === 'src' ? 'pgn' : name);
  }

  override disconnectedCallback(): void {
    this.#features.stop();
    super.disconnectedCallback();
  }

  protected get usualOrientation(): Side {
    return 'white';
  }

  protected override get isDrawable(): boolean {
    return this.drawable || this.editable;
  }

  protected applyAttributes(rules: Rules, changed: ReadonlySet<string>): void | Promise<void> {
    if (changed.has('engine')) this.#features.stop();
    if (changed.has('pgn') || this.#loads === 0) return this.#read(rules);
    if (this.#isLoadingGame) return;
    if (changed.has('lines')) this.dismiss();
    if (FEATURE_ATTRIBUTES.some((name) => changed.has(name))) this.#equip(rules);
    // A page that keeps the ply in its own state sets it again, even from within a variation.
    const isEcho = this.getAttribute('ply') === `${this.#cursor.path.length - 1}`;
    if (changed.has('ply') && !isEcho) this.#visit(this.#atGivenPly());
  }

  protected scene(rules?: Rules): Scene {
    const node = this.#cursor;
    const { fen, move, comment } = node;
    if (!rules || !this.#tree || this.#isLoadingGame) return { view: { fen, readonly: true } };
    const position = node.position(this.#tree.chess960);
    const { check, outcome } = rules.status(position);
    const bare = { fen, lastMove: move.uci, check, drawn: node.arrows, readonly: true };
    const view = this.#features.update(bare);
    const lines = this.#features.get('lines');
    const score = lines?.score?.() ?? comment.score;
    this.#list.setCurrent(node);
    return { view, evaluated: { position, fen, outcome, score, isAwaited: Boolean(lines) } };
  }

  protected override onBoardMove(uci: string): void {
    for (const feature of this.#features.all) feature.onMove?.(uci);
  }

  protected override onBoardPress(): void {
    for (const feature of this.#features.all) feature.onPress?.();
  }

  protected override setArrows(arrows: readonly Arrow[]): void {
    this.#cursor.arrows = arrows;
    this.draw();
  }

  protected override onDrawing(arrows: readonly Arrow[]): void {
    this.setArrows(arrows);
    super.onDrawing(arrows);
    this.emit('change', { pgn: this.pgn });
  }

  protected override onLanguage(): void {
    this.#relist();
    super.onLanguage();
  }

  /** The author of a lesson sees all of it. */
  get #isLesson(): boolean {
    return this.lesson && !this.editable;
  }

  #shows(node: MoveNode): boolean {
    return this.#features.get('teaching')?.shows?.(node) ?? true;
  }

  async #read(rules: Rules): Promise<void> {
    const load = ++this.#loads;
    this.#isLoadingGame = true;
    this.dismiss();
    let game: Game | undefined;
    let fault: unknown;
    try {
      game = await this.#fetchGame(rules);
    } catch (error) {
      game = (error as CrosierError).partial;
      fault = error;
    }
    // A game is never shown before its lesson's code is here, since that would give the answers away.
    const tree = game ? new MoveTree(rules, game) : (this.#tree ?? new MoveTree(rules));
    await loadFeatures(this.#wanted(tree))?.catch(() => {});
    if (load !== this.#loads) return;
    this.#isLoadingGame = false;
    try {
      if (tree !== this.#tree) this.#open(tree);
    } catch (error) {
      fault ??= error;
    }
    await this.#equip(rules);
    const isDownloadError = (fault as CrosierError | undefined)?.code === 'load-failed';
    if (fault) this.report(fault, isDownloadError ? () => this.#read(rules) : undefined);
  }

  async #fetchGame(rules: Rules): Promise<Game> {
    const src = this.#given === undefined ? this.src : undefined;
    const game = await firstGame(
      rules,
      src ? await download(src) : (this.#given ?? writtenIn(this)),
    );
    if (!game && src) throw new CrosierError('bad-pgn', `${src} holds no game`);
    return game ?? NO_GAME;
  }

  #open(tree: MoveTree): void {
    this.#features.clear();
    this.#tree = tree;
    this.#cursor = tree.root;
    this.#cursor = this.#atGivenPly();
  }

  #wanted({ root }: MoveTree): Wanted {
    const { editable, review, lines = 0 } = this;
    const asks = !editable && hasQuestion(root);
    const teaching = this.#isLesson ? 'lesson' : asks && 'questions';
    return { lines, reviewing: review, editing: editable, teaching };
  }

  /** Gives the game the features that the attributes ask for. */
  async #equip(rules: Rules): Promise<void> {
    const tree = this.#tree as MoveTree;
    const wanted = this.#wanted(tree);
    try {
      checkCount('lines', this.lines, 0, MOST_LINES);
    } catch (error) {
      wanted.lines = 0;
      this.report(error);
    }
    try {
      const loading = loadFeatures(wanted);
      if (loading) return await loading.then(() => this.#equip(rules));
    } catch (error) {
      this.report(error, () => this.#equip(rules));
    }
    this.#features.arrange(wanted, this.#hostFor(rules, tree));
    const elementsOf = (...names: FeatureName[]) =>
      names.flatMap((name) => this.#features.get(name)?.element ?? []);
    this.#heading.before(...elementsOf('reviewing', 'lines'));
    this.#list.element.after(...elementsOf('editing'));
    this.stage.append(...elementsOf('teaching'));
    translate(this.root, this.language);
    this.#relist();
    this.draw();
  }

  #hostFor(rules: Rules, tree: MoveTree): GameHost {
    return {
      rules,
      tree,
      engine: this.sharedEngine,
      localizer: this.board.localizer,
      cursor: () => this.#cursor,
      visit: (node) => this.#visit(node),
      play: (uci) => this.#play(tree, uci),
      edit: (change, options) => this.#edit(change, options),
      draw: () => this.draw(),
      relist: () => this.#relist(),
      emit: (type, detail) => this.emit(type, detail),
      report: (error, retry) => this.report(error, retry),
    };
  }

  /** Draws the heading and the list of moves anew. */
  #relist(): void {
    if (!this.#tree) return;
    const { root, tags } = this.#tree;
    const { language } = this;
    const hasPlayers = knownTag(tags.White) || knownTag(tags.Black);
    const players = hasPlayers && part('strong', 'players', titleOf(tags, language));
    const occasion = [tags.Event, tags.Date].map(knownTag).filter(Boolean).join(', ');
    this.#heading.replaceChildren(players, occasion);
    this.#heading.hidden = !players && !occasion;
    this.#list.fill(root, language);
    if ((tags.Result ?? '*') !== '*' && root.line.every((node) => this.#shows(node)))
      this.#list.element.append(part('strong', 'result', tags.Result));
  }

  #play(tree: MoveTree, uci: string): void {
    const known = this.#cursor.children.find(({ move }) => move.uci === uci);
    if (known) this.#visit(known);
    else if (this.editable) this.#edit((node) => tree.play(node, uci));
  }

  #edit(change: (cursor: MoveNode) => MoveNode | undefined, { isLocal }: EditOptions = {}): void {
    const next = change(this.#cursor) ?? this.#cursor;
    if (isLocal) this.#list.redraw(next);
    else this.#relist();
    if (next === this.#cursor) this.draw();
    else this.#visit(next);
    this.emit('change', { pgn: this.pgn });
  }

  /** The move of the main line that the `ply` attribute names, or the last one if it is too large. */
  #atGivenPly(): MoveNode {
    const ply = Number(this.getAttribute('ply'));
    const { line } = this.#cursor.path[0];
    if (!(ply >= 0)) throw new CrosierError('bad-option', 'ply should be a number from 0');
    return line[Math.min(Math.floor(ply), line.length - 1)];
  }

  #onKey(event: KeyboardEvent): void {
    // A square and a text field have their own use for these keys.
    if (event.defaultPrevented || this.root.activeElement?.matches('textarea')) return;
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

  #visit(wanted: MoveNode): void {
    const node = this.#features.get('teaching')?.limit?.(wanted) ?? wanted;
    if (node === this.#cursor) return;
    this.#cursor = node;
    this.draw();
    this.speak(describe(node, this.language));
    const { uci, san, fen } = node.move;
    this.emit('step', {
      ply: node.path.length - 1,
      fen,
      isMainLine: !node.variation,
      ...(node.parent && { uci, san }),
    });
  }
}

function hasQuestion(root: MoveNode): boolean {
  const nodes = [root];
  for (const { children } of nodes) nodes.push(...children);
  return nodes.some(({ comment }) => comment.isQuestion);
}

function describe({ parent, move, commentBefore, comment }: MoveNode, language: Language): string {
  const count = (parent?.children.length ?? 1) - 1;
  return [
    wordsOf(commentBefore, language),
    parent ? `${moveNumber(parent.fen)} ${announced(move, language)}.` : language.say('atStart'),
    wordsOf(comment, language),
    count > 0 && language.say('alternatives', { count }),
  ]
    .filter(Boolean)
    .join(' ');
}
