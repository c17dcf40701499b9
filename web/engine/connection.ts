import { CrosierError } from '../common/error.js';
import { toError } from '../common/input.js';
import type { Answers, Calls, Notice, Request, Thread, ThreadEvents, Update } from './messages.js';

const PING_MS = 1000;
/** A browser does not report that it has killed a Worker, so this many unanswered pings count as a crash. */
const MAX_SILENT_PINGS = 20;

interface Listeners {
  /** Ends a search early, with its best line so far. */
  stop?: AbortSignal;
  onUpdate?: (update: Update) => void;
}

interface Pending extends Listeners {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The page's connection to one Worker. Every call settles, even if the Worker dies. */
export class Connection {
  readonly lineListeners = new Set<(line: string) => void>();
  /** Called when everything sent so far has run to its end. */
  onIdle?: () => void;
  /** Called when the Worker has received a request. */
  onHeard?: () => void;
  /** Whether any line of input held no known command. It is set once the input has ended. */
  hasFailed = false;
  readonly #thread: Thread;
  readonly #pending = new Map<number, Pending>();
  readonly #closing = new AbortController();
  #sent = 0;
  #heard = 0;
  #silentPings = 0;
  #watchdog?: ReturnType<typeof setInterval>;

  constructor(spawn: (events: ThreadEvents) => Thread) {
    this.#thread = spawn({
      onMessage: (message) => this.#receive(message),
      onFailure: (cause) => this.#crash(cause),
    });
  }

  /** Aborts when the Worker is gone. Its reason is the error that calls get from then on. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** How many requests are on their way to the Worker. */
  get backlog(): number {
    return this.#sent - this.#heard;
  }

  boot(module: WebAssembly.Module): void {
    this.#thread.post({ module });
  }

  post(request: Request): void {
    if (this.closed.aborted) return;
    this.#thread.post(request);
    this.#thread.hold?.(true);
    this.#sent++;
    this.#watchdog ??= setInterval(() => this.#ping(), PING_MS);
  }

  /** A review has no answer if it is stopped, and so rejects. */
  call<Kind extends keyof Calls & keyof Answers>(
    kind: Kind,
    value: Calls[Kind],
    listeners: Listeners = {},
  ): Promise<Answers[Kind]> {
    const id = this.#sent;
    const stop = () => this.post({ id, call: { stop: undefined } });
    return new Promise<Answers[Kind]>((resolve, reject) => {
      this.closed.throwIfAborted();
      this.post({ id, call: { [kind]: value } });
      this.#pending.set(id, { resolve, reject, ...listeners });
      if (listeners.stop?.aborted) stop();
      listeners.stop?.addEventListener('abort', stop);
    }).finally(() => {
      this.#pending.delete(id);
      listeners.stop?.removeEventListener('abort', stop);
    });
  }

  close(error: unknown = new CrosierError('terminated', 'the engine has been terminated')): void {
    if (this.closed.aborted) return;
    this.#closing.abort(error);
    this.#thread.terminate();
    clearInterval(this.#watchdog);
    for (const call of this.#pending.values()) call.reject(error);
  }

  #receive(message: string | Notice): void {
    this.#silentPings = 0;
    if (this.closed.aborted) return;
    if (typeof message === 'string') {
      // A listener that throws must not keep the line from the others.
      for (const listener of this.lineListeners) queueMicrotask(() => listener(message));
    } else this.#onNotice(message);
  }

  #onNotice(notice: Notice): void {
    switch (notice.kind) {
      case 'update':
        this.#pending.get(notice.id)?.onUpdate?.(notice.update);
        break;
      case 'answer':
        if ('stopped' in notice.answer)
          this.#pending
            .get(notice.id)
            ?.reject(new DOMException('the call was stopped', 'AbortError'));
        else this.#pending.get(notice.id)?.resolve(Object.values(notice.answer)[0]);
        break;
      case 'error':
        this.#pending.get(notice.id)?.reject(toError(notice.error));
        break;
      case 'stderr':
        console.error(notice.line);
        break;
      case 'ended':
        this.hasFailed = notice.failed;
        this.close();
        break;
      default:
        this.#heard = notice.heard;
        if (notice.kind === 'idle' && this.backlog === 0) this.#becomeIdle();
        this.onHeard?.();
    }
  }

  #becomeIdle(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    this.#thread.hold?.(false);
    this.onIdle?.();
  }

  #ping(): void {
    if (++this.#silentPings > MAX_SILENT_PINGS) this.#crash('it no longer answers');
    this.post({ id: 0, call: { ping: undefined } });
  }

  #crash(cause: string): void {
    this.close(
      new CrosierError('crashed', `the engine's Worker died (${cause}). Create a new engine`),
    );
  }
}
