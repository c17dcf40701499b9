// A player's games, from Lichess and Chess.com. One request goes at a time, and carries no cookie.

const LICHESS = 'https://lichess.org';
const CHESS_COM = 'https://api.chess.com';
const PGN = 'application/x-chess-pgn';
/** What Lichess asks for after a 429. */
const COOLING_MS = 60_000;
const MAX_TRIES = 3;

export type Site = 'Lichess' | 'Chess.com';

export interface Fetching {
  signal?: AbortSignal;
  /** The site has asked for a pause, or the pause is over. */
  onWait?(isWaiting: boolean): void;
}

/** A pause holds for the next fetch too. */
const notBefore = new Map<Site, number>();

/** Takes a name as people give it: bare, after an @, or in the address of a profile. */
export function userNameIn(text: string): string {
  const [, inAddress] = text.match(/(?:lichess\.org\/@|chess\.com\/member)\/([^/?#\s]+)/i) ?? [];
  const name = inAddress ?? text.trim().replace(/^@/, '');
  if (/^[\w-]{2,50}$/.test(name)) return name;
  throw new Error('a user name has 2 to 50 letters, digits, hyphens and underscores');
}

/** PGN of one or more whole games at a time, the newest first, as it arrives. */
export function fetchGames(
  site: Site,
  name: string,
  max: number,
  fetching: Fetching = {},
): AsyncGenerator<string> {
  return (site === 'Lichess' ? fromLichess : fromChessCom)(name, max, fetching);
}

export async function fetchLichessGame(id: string): Promise<string> {
  const url = `${LICHESS}/game/export/${id}?clocks=true&opening=true`;
  const response = await get('Lichess', url, PGN, {}, 1);
  if (!response) throw new Error('Lichess has no such game');
  return response.text().catch(brokenOff('Lichess'));
}

async function* fromLichess(name: string, max: number, fetching: Fetching): AsyncGenerator<string> {
  const url = `${LICHESS}/api/games/user/${name}?max=${max}&clocks=true&opening=true`;
  const response = await get('Lichess', url, PGN, fetching);
  if (!response?.body) throw new Error(`Lichess has no player named ${name}`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    const { value } = await reader.read().catch(brokenOff('Lichess'));
    if (value === undefined) break;
    rest += value;
    // A game that is cut short could pass for a shorter one, so each waits for its result.
    const last = [...rest.matchAll(/\s(?:1-0|0-1|1\/2-1\/2|\*)\r?\n\r?\n/g)].at(-1);
    if (!last) continue;
    yield rest.slice(0, last.index + last[0].length);
    rest = rest.slice(last.index + last[0].length);
  }
  if (/\s(1-0|0-1|1\/2-1\/2|\*)\s*$/.test(rest)) yield rest;
  else if (rest.trim()) throw new Error("Lichess's answer was cut short, or is no PGN");
}

async function* fromChessCom(
  name: string,
  max: number,
  fetching: Fetching,
): AsyncGenerator<string> {
  const player = `${CHESS_COM}/pub/player/${name.toLowerCase()}/games`;
  const archives = await listAt<string>(`${player}/archives`, 'archives', fetching);
  if (!archives) throw new Error(`Chess.com has no player named ${name}`);
  let left = max;
  for (const url of archives.toReversed()) {
    if (left === 0) return;
    if (!`${url}`.startsWith(`${CHESS_COM}/`)) continue;
    const month = await listAt<{ pgn?: string; end_time: number; rules: string }>(
      url,
      'games',
      fetching,
    );
    const games = (month ?? [])
      .filter(({ pgn, rules }) => pgn && (rules === 'chess' || rules === 'chess960'))
      .sort((a, b) => b.end_time - a.end_time)
      .slice(0, left);
    left -= games.length;
    if (games.length > 0) yield games.map(({ pgn }) => pgn).join('\n\n');
  }
}

async function listAt<Item>(
  url: string,
  field: string,
  fetching: Fetching,
): Promise<Item[] | undefined> {
  const response = await get('Chess.com', url, 'application/json', fetching);
  if (!response) return;
  const list = (await response.json().catch(brokenOff('Chess.com')))?.[field];
  if (Array.isArray(list)) return list;
  throw new Error(`Chess.com's answer lists no ${field}`);
}

/** Absent if there is no such thing. */
async function get(
  site: Site,
  url: string,
  accept: string,
  { signal, onWait }: Fetching,
  tries = MAX_TRIES,
): Promise<Response | undefined> {
  for (let left = tries; left > 0; left--) {
    const wait = (notBefore.get(site) ?? 0) - Date.now();
    if (wait > 0 && !onWait) break;
    if (wait > 0) {
      onWait?.(true);
      await sleep(wait, signal);
      onWait?.(false);
    }
    const options = { credentials: 'omit', referrerPolicy: 'no-referrer' } as const;
    const response = await fetch(url, { ...options, headers: { accept }, signal }).catch(
      (cause) => {
        throw new Error(`${site} cannot be reached. Check your connection`, { cause });
      },
    );
    if (response.ok) return response;
    if (response.status === 404 || response.status === 410) return;
    if (response.status !== 429) throw new Error(`${site} answers with error ${response.status}`);
    notBefore.set(site, Date.now() + COOLING_MS);
  }
  throw new Error(`${site} has had too many requests. Try again in a minute`);
}

const brokenOff =
  (site: Site) =>
  (cause: unknown): never => {
    throw new Error(`${site}'s answer was cut short, or cannot be read`, { cause });
  };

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
