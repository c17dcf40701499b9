// Fetching a player's games from Lichess and Chess.com, one request at a time.

import { counted } from '../app/words.js';
import type { Site } from './addresses.js';
import { ask, bodyOf, type Fetching, UnreachableError, unreadable } from './requests.js';

const LICHESS = 'https://lichess.org';
const CHESS_COM = 'https://api.chess.com';
const PGN = 'application/x-chess-pgn';
const JSON_TYPE = 'application/json';
/** Chess.com sometimes answers 404 with these words, for something that it has. */
const INTERNAL_ERROR = /internal error/i;
const INTERNAL_ERROR_TRIES = 3;
/** At most this many missing months are named one by one. */
const NAMED_MONTHS = 3;

interface ArchivedGame {
  pgn?: string;
  end_time: number;
  rules: string;
}

/** Why Chess.com sent no list: status 404, status 410, or an internal error. */
type ListFailure = 'unknown' | 'gone' | 'failed';

/** Yields the PGN of one or more whole games at a time as it arrives, the newest first. */
export function fetchGames(
  site: Site,
  name: string,
  max: number,
  fetching: Fetching = {},
): AsyncGenerator<string> {
  return (site === 'Lichess' ? fromLichess : fromChessCom)(name, max, fetching);
}

export async function fetchLichessGame(id: string): Promise<string> {
  try {
    const answer = await ask(
      'Lichess',
      `${LICHESS}/game/export/${id}?clocks=true&opening=true`,
      PGN,
    );
    if (answer.ok) return await bodyOf(answer);
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error;
    // A refused export has no CORS header, and so looks like no connection. Answers under /api/ have one.
    const { ok } = await ask('Lichess', `${LICHESS}/api/game/${id}`, JSON_TYPE);
    if (ok) throw new Error('Lichess has the game, but did not send it. Try again in a minute');
  }
  throw new Error('Lichess has no such game');
}

async function* fromLichess(name: string, max: number, fetching: Fetching): AsyncGenerator<string> {
  const url = `${LICHESS}/api/games/user/${name}?max=${max}&clocks=true&opening=true`;
  const { ok, pieces } = await ask('Lichess', url, PGN, fetching);
  if (!ok) throw new Error(`Lichess has no player named ${name}`);
  let rest = '';
  for await (const piece of pieces) {
    rest += piece;
    // A game that is cut short could pass for a shorter one, so each waits for its result.
    const last = [...rest.matchAll(/\s(?:1-0|0-1|1\/2-1\/2|\*)\r?\n\r?\n/g)].at(-1);
    if (!last) continue;
    yield rest.slice(0, last.index + last[0].length);
    rest = rest.slice(last.index + last[0].length);
  }
  if (/\s(1-0|0-1|1\/2-1\/2|\*)\s*$/.test(rest)) yield rest;
  else if (rest.trim()) throw new Error("Lichess's answer was cut short, or is no PGN");
}

/** A month that fails holds up no other, and is named at the end. */
async function* fromChessCom(
  name: string,
  max: number,
  fetching: Fetching,
): AsyncGenerator<string> {
  const player = `${CHESS_COM}/pub/player/${name.toLowerCase()}/games`;
  const archives = await listAt<string>(`${player}/archives`, 'archives', fetching);
  if (archives === 'failed') throw new Error('Chess.com has an internal error. Try again later');
  if (!Array.isArray(archives)) throw new Error(`Chess.com has no player named ${name}`);
  const missing: string[] = [];
  let left = max;
  for (const url of archives.toReversed()) {
    if (left === 0) break;
    if (!`${url}`.startsWith(`${CHESS_COM}/`)) continue;
    const month = await listAt<ArchivedGame>(url, 'games', fetching);
    if (!Array.isArray(month)) {
      // Only months with games are listed, so a 404 never means that there are none.
      if (month !== 'gone') missing.push(url.split('/').slice(-2).join('-'));
      continue;
    }
    const games = month
      .filter(({ pgn, rules }) => pgn && (rules === 'chess' || rules === 'chess960'))
      .sort((a, b) => b.end_time - a.end_time)
      .slice(0, left);
    left -= games.length;
    if (games.length > 0) yield games.map(({ pgn }) => pgn).join('\n\n');
  }
  if (missing.length === 0) return;
  const months =
    missing.length > NAMED_MONTHS ? counted(missing.length, 'month') : missing.join(', ');
  throw new Error(`Chess.com did not send the games of ${months}. Try again later`);
}

async function listAt<Item>(
  url: string,
  field: string,
  fetching: Fetching,
): Promise<Item[] | ListFailure> {
  for (let tries = 0; tries < INTERNAL_ERROR_TRIES; tries++) {
    const answer = await ask('Chess.com', url, JSON_TYPE, fetching);
    const body = await bodyOf(answer);
    if (answer.ok) return listIn(body, field);
    if (!INTERNAL_ERROR.test(body)) return answer.status === 410 ? 'gone' : 'unknown';
  }
  return 'failed';
}

function listIn<Item>(json: string, field: string): Item[] {
  let list: unknown;
  try {
    list = JSON.parse(json)?.[field];
  } catch (cause) {
    throw unreadable('Chess.com', cause);
  }
  if (Array.isArray(list)) return list;
  throw new Error(`Chess.com's answer lists no ${field}`);
}
