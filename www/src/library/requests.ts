// Requests to Lichess and Chess.com. They carry no cookie and no referrer.

import type { Site } from './addresses.js';

/** The pause that Lichess asks for after status 429. */
const RATE_LIMIT_PAUSE_MS = 60_000;
/** A request is given up when nothing has arrived for this long. */
const TIMEOUT_MS = 30_000;
const MAX_TRIES = 3;

export interface Fetching {
  signal?: AbortSignal;
  /** Called when a pause that the site asked for begins or ends. Without it, a pause is an error. */
  onWait?(isWaiting: boolean): void;
}

export interface Answer {
  /** The status is a success, 404 or 410. Any other is thrown as an error. */
  status: number;
  ok: boolean;
  /** The body, as it arrives. */
  pieces: AsyncIterable<string>;
}

/** There was no connection, or the answer had no CORS headers. A page cannot tell which. */
export class UnreachableError extends Error {
  constructor(site: Site, cause: unknown) {
    super(`${site} cannot be reached. Check your connection`, { cause });
  }
}

export const unreadable = (site: Site, cause: unknown): Error =>
  new Error(`${site}'s answer was cut short, or cannot be read`, { cause });

/** The time at which each site's pause ends. It also applies to later fetches. */
const notBefore = new Map<Site, number>();

export async function ask(
  site: Site,
  url: string,
  accept: string,
  { signal, onWait }: Fetching = {},
): Promise<Answer> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const wait = (notBefore.get(site) ?? 0) - Date.now();
    if (wait > 0) {
      if (!onWait) break;
      onWait(true);
      await sleep(wait, signal);
      onWait(false);
    }
    const answer = await send(site, url, accept, signal);
    if (answer.ok || answer.status === 404 || answer.status === 410) return answer;
    if (answer.status !== 429) throw new Error(`${site} answers with error ${answer.status}`);
    notBefore.set(site, Date.now() + RATE_LIMIT_PAUSE_MS);
  }
  throw new Error(`${site} has had too many requests. Try again in a minute`);
}

export async function bodyOf({ pieces }: Answer): Promise<string> {
  let body = '';
  for await (const piece of pieces) body += piece;
  return body;
}

async function send(site: Site, url: string, accept: string, stop?: AbortSignal): Promise<Answer> {
  const connection = new AbortController();
  stop?.throwIfAborted();
  stop?.addEventListener('abort', () => connection.abort());

  // A long stream may take many minutes, so the limit is on each wait and not on the whole.
  async function waitFor<Part>(part: Promise<Part>, failure: (cause: unknown) => Error) {
    const timer = setTimeout(() => connection.abort(), TIMEOUT_MS);
    try {
      return await part;
    } catch (cause) {
      stop?.throwIfAborted();
      if (!connection.signal.aborted) throw failure(cause);
      throw new Error(`${site} has sent nothing for ${TIMEOUT_MS / 1000} seconds. Try again later`);
    } finally {
      clearTimeout(timer);
    }
  }

  async function* piecesOf(body: Response['body']): AsyncGenerator<string> {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      const { value } = await waitFor(reader.read(), (cause) => unreadable(site, cause));
      if (value === undefined) return;
      yield value;
    }
  }

  const request = fetch(url, {
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    headers: { accept },
    signal: connection.signal,
  });
  const { status, ok, body } = await waitFor(request, (cause) => new UnreachableError(site, cause));
  return { status, ok, pieces: piecesOf(body) };
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(resolve, ms);
    signal?.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
