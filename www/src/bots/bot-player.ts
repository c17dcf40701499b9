// The host's side of the bot protocol. It keeps a bot in step with a game, and holds it to its limits.

import { type GameState, moveNumberOf, type Opponent } from 'crosier/game';
import type { LiveGame } from 'crosier/rules';
import * as v from 'valibot';
import { rules } from '../app/rules.js';
import { type BotMessage, MAX_LINE_LENGTH, MAX_LINES, type Place } from './helper/messages.js';

export const LIMITS = { startMs: 10_000, moveMs: 3000, linesPerMove: MAX_LINES };

const text = v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH));
const position = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const MESSAGE: v.GenericSchema<BotMessage> = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('reply'), text }),
  v.object({ type: v.literal('output'), text }),
  v.object({
    type: v.literal('error'),
    text,
    place: v.optional(v.object({ line: position, column: position })),
  }),
]);

/** A failure that is the bot's own, and loses its game. */
export class BotFault extends Error {
  /** The move that the bot was asked for, unless it failed to start. */
  turn?: string;

  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

interface Process {
  port: MessagePort;
  kill(): void;
}
export type Launcher = (code: string) => Promise<Process>;

export interface Observer {
  /** Called with each line that is sent to the bot, that it replies, and that it prints. */
  onLine?(kind: 'sent' | 'reply' | 'output', line: string): void;
  onFault?(fault: BotFault): void;
}

/** A bot that starts when it is needed, and again after it has failed. */
export class BotPlayer implements Opponent {
  #process?: Process;
  /** The game as far as the bot has been told of it. */
  #told?: { start: string; game: LiveGame };
  #printed = 0;
  #waiting?: {
    type: BotMessage['type'];
    resolve(text: string): void;
    reject(cause: unknown): void;
  };
  /** A fault that came between two moves, such as an error in a timer. */
  #untold?: BotFault;
  /** The latest request. An aborted one ends the bot a moment later, so the next must wait for it. */
  #request?: Promise<unknown>;

  constructor(
    private readonly code: string,
    private readonly launch: Launcher,
    private readonly observer: Observer = {},
  ) {}

  /** Readies the bot for a new game. Throws a `BotFault` if its code does not load. */
  async newGame(signal: AbortSignal): Promise<void> {
    this.#told = undefined;
    this.#untold = undefined;
    await this.#observed(() => this.#start(signal));
  }

  /** Returns a legal move, or throws a `BotFault`. */
  move(game: GameState, signal: AbortSignal): Promise<string> {
    const fen = game.moves.at(-1)?.fen ?? game.startFen;
    const choose = async () => {
      if (this.#untold) throw this.#untold;
      await this.#start(signal);
      const told = this.#tell(game);
      this.#printed = 0;
      this.#send('get move');
      const late = `No move came within ${LIMITS.moveMs / 1000} s. Look for an endless loop, or search less deeply`;
      const reply = await this.#await('reply', LIMITS.moveMs, late, signal);
      const move = told.legalMoves().find(({ uci }) => uci === reply);
      if (!move) throw new BotFault(`${reply} is not a legal move`);
      return move.san;
    };
    return this.#observed(choose, `move ${moveNumberOf(fen)} in ${fen}`);
  }

  /** Ends the bot, until it is needed again. */
  quit(): void {
    this.#send('quit');
    this.#kill();
  }

  /** A bot that has failed, or whose answer is no longer wanted, is out of step and must end. */
  #observed<Result>(work: () => Promise<Result>, turn?: string): Promise<Result> {
    const request = Promise.allSettled([this.#request])
      .then(work)
      .catch((error) => {
        this.#kill();
        this.#untold = undefined;
        if (error instanceof BotFault) this.observer.onFault?.(Object.assign(error, { turn }));
        throw error;
      });
    this.#request = request;
    return request;
  }

  async #start(signal: AbortSignal): Promise<void> {
    if (this.#process) return;
    refuseImports(this.code);
    this.#process = await this.launch(this.code);
    this.#printed = 0;
    this.#process.port.onmessage = ({ data }) => this.#hear(data);
    const late = `The code did not load within ${LIMITS.startMs / 1000} s. Look for an endless loop outside chooseMove`;
    await this.#await('ready', LIMITS.startMs, late, signal);
  }

  /**
   * Sends the moves, and not just the position, so that the bot knows of repetitions. They are written
   * for the variant that the FEN shows, which is all that the bot can know.
   */
  #tell({ startFen, moves }: GameState): LiveGame {
    const isStillPlayed = ({ san }: { san: string }, ply: number) => moves[ply]?.san === san;
    if (this.#told?.start !== startFen || !this.#told.game.history.every(isStillPlayed)) {
      this.#told = { start: startFen, game: rules.newGame({ fen: startFen }) };
      this.#send(`fen ${startFen}`);
    }
    const { game } = this.#told;
    for (const { san } of moves.slice(game.history.length))
      this.#send(`move ${game.play(san).uci}`);
    return game;
  }

  #send(line: string): void {
    if (!this.#process) return;
    this.observer.onLine?.('sent', line);
    this.#process.port.postMessage(line);
  }

  async #await(
    type: BotMessage['type'],
    ms: number,
    late: string,
    signal: AbortSignal,
  ): Promise<string> {
    signal.throwIfAborted();
    const timer = setTimeout(() => this.#fail(new BotFault(late)), ms);
    const abort = () => this.#waiting?.reject(signal.reason);
    signal.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { type, resolve, reject };
      });
    } finally {
      this.#waiting = undefined;
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }

  #hear(message: unknown): void {
    if (!v.is(MESSAGE, message)) this.#fail(new BotFault('It broke the protocol'));
    else if (message.type === 'error') this.#fail(new BotFault(message.text, message.place));
    else if (message.type === 'output') this.#print(message.text);
    else if (message.type !== this.#waiting?.type) this.#fail(new BotFault('It answered unasked'));
    else if (message.type === 'ready') this.#waiting.resolve('');
    else {
      this.observer.onLine?.('reply', message.text);
      this.#waiting.resolve(message.text);
    }
  }

  #print(line: string): void {
    const most = LIMITS.linesPerMove.toLocaleString('en');
    if (++this.#printed <= LIMITS.linesPerMove) this.observer.onLine?.('output', line);
    else this.#fail(new BotFault(`It printed more than ${most} lines for one move`));
  }

  #fail(fault: BotFault): void {
    this.#kill();
    if (this.#waiting) this.#waiting.reject(fault);
    else this.#untold = fault;
  }

  #kill(): void {
    const { port, kill } = this.#process ?? {};
    this.#process = undefined;
    this.#told = undefined;
    if (!port) return;
    port.onmessage = null;
    port.close();
    kill?.();
  }
}

/** A browser's own message for an import would name neither the line nor the remedy. */
function refuseImports(code: string): void {
  const index = code.split('\n').findIndex((line) => /^import\b.*['"];?\s*$/.test(line));
  if (index < 0) return;
  const advice = 'A bot on this page cannot import. It gets the rules in chooseMove(game, rules)';
  throw new BotFault(advice, { line: index + 1, column: 1 });
}
