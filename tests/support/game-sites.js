// A local stand-in for Lichess and Chess.com, which answers as they do, and is as awkward.

import { createServer } from 'node:http';
import { after } from 'node:test';

const ORIGINS = { 'https://lichess.org': '/lichess', 'https://api.chess.com': '/chess-com' };

const FAULT = { code: 0, message: 'An internal error has occurred. Please contact us.' };

/** Lichess refuses a player's games to curl, Node and headless Chrome, so tests pass for a person's browser. */
export const REAL_BROWSER = {
  userAgent: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36',
};

/** What Chess.com sometimes answers for a player or a month that exists. */
export const internalError = (response) => response.writeHead(404).end(JSON.stringify(FAULT));
export const silence = () => {};

export const onlineGame = (number, tags = {}) =>
  `${Object.entries({
    Event: 'Rated blitz game',
    Site: `https://lichess.org/game${`${number}`.padStart(4, '0')}`,
    White: 'Ann',
    Black: `Rival${number}`,
    Result: '1-0',
    UTCDate: '2024.03.01',
    UTCTime: `12:${`${number}`.padStart(2, '0')}:00`,
    ...tags,
  })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } 2. Nf3 1-0\n\n\n`;

/** A game as Chess.com's archives list it. */
export const archivedGame = (number, tags) => ({
  pgn: onlineGame(number, { Event: 'Live Chess', Site: 'Chess.com', ...tags }),
  end_time: number,
  rules: 'chess',
});

const isRefused = (url, { 'user-agent': agent }) =>
  url.startsWith('https://lichess.org/api/games/user/') && !/^Mozilla(?!.*Headless)/.test(agent);

/** Outside /api/, Lichess lets a page read only the export of a game that exists. */
const hasCorsHeader = (url, answer) =>
  !/^https:\/\/lichess\.org\/(?!api\/)/.test(url) ||
  (url.includes('/game/export/') && typeof answer !== 'number');

/**
 * `answers` maps a site's address, without its query, to a body, to a status, or to a function that
 * writes the response. Any other address gets 404. `redirects` gives the stand-in's address for a site's.
 */
export async function standIn(answers) {
  const requests = [];
  let open = 0;
  const server = createServer(async (request, response) => {
    const [origin, prefix] = Object.entries(ORIGINS).find(([, path]) =>
      request.url.startsWith(path),
    );
    const url = origin + request.url.slice(prefix.length);
    requests.push({ url, headers: request.headers, others: open++ });
    response.on('close', () => open--);
    const answer = isRefused(url, request.headers) ? 404 : (answers[url.split('?')[0]] ?? 404);
    if (hasCorsHeader(url, answer)) response.setHeader('access-control-allow-origin', '*');
    if (typeof answer === 'function') await answer(response);
    else if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  const local = `http://127.0.0.1:${server.address().port}`;
  const redirects = Object.entries(ORIGINS).map(([origin, path]) => [origin, local + path]);
  after(() => server.closeAllConnections());
  return { requests, redirects };
}

/** Sends what `fetch` asks of the two sites to the stand-in, and refuses any other host. Runs in a page too. */
export function redirectFetch(redirects) {
  globalThis.realFetch ??= globalThis.fetch.bind(globalThis);
  globalThis.fetch = (given, options) => {
    const url = redirects.reduce((text, [from, to]) => text.replace(from, to), `${given}`);
    if (!url.startsWith('http://127.0.0.1:')) throw new Error(`${url} is not local`);
    // Node has no browser context whose name could be set.
    const agent = globalThis.process && { 'user-agent': 'Mozilla/5.0' };
    return globalThis.realFetch(url, { ...options, headers: { ...options?.headers, ...agent } });
  };
}
