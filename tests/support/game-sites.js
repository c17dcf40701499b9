// A local stand-in for Lichess and Chess.com, which answers as their descriptions say.

import { createServer } from 'node:http';

const ORIGINS = { 'https://lichess.org': '/lichess', 'https://api.chess.com': '/chess-com' };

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

/**
 * `answers` maps a site's address, without its query, to a body, to a status, or to a function that
 * writes the response. Any other address gets 404. `redirect` gives the stand-in's address for a site's.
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
    response.setHeader('access-control-allow-origin', '*');
    const answer = answers[url.split('?')[0]] ?? 404;
    if (typeof answer === 'function') await answer(response);
    else if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  const local = `http://127.0.0.1:${server.address().port}`;
  const redirects = Object.entries(ORIGINS).map(([origin, path]) => [origin, local + path]);
  return { requests, redirects };
}

/** Sends what `fetch` asks of the two sites to the stand-in, and refuses any other host. Runs in a page too. */
export function redirectFetch(redirects) {
  globalThis.realFetch ??= globalThis.fetch.bind(globalThis);
  globalThis.fetch = (given, options) => {
    const url = redirects.reduce((text, [from, to]) => text.replace(from, to), `${given}`);
    if (!url.startsWith('http://127.0.0.1:')) throw new Error(`${url} is not local`);
    return globalThis.realFetch(url, options);
  };
}
