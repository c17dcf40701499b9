import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  archivedGame,
  internalError,
  onlineGame,
  redirectFetch,
  standIn,
} from '../../../tests/support/game-sites.js';
import { seeded } from '../../../tests/support/random.js';
import { listGames } from '../app/reading.ts';
import { fetchGames, fetchLichessGame } from './sites.ts';
import '../../../tests/support/studies.js';

const LICHESS = 'https://lichess.org/api/games/user/Ann';

async function serving(answers) {
  const { requests, redirects } = await standIn(answers);
  redirectFetch(redirects);
  return requests;
}

/** The opponents of the games that arrived, and the error that ended them, if one did. */
async function fetched(site, max = 100, fetching = {}) {
  const rivals = [];
  try {
    for await (const pgn of fetchGames(site, 'Ann', max, fetching)) {
      for (const { read } of await listGames(pgn)) {
        assert.equal(read().moves.length, 3);
        rivals.push(read().tags.Black);
      }
    }
  } catch (error) {
    return [...rivals, error.message];
  }
  return rivals;
}

const CHESS_COM = 'https://api.chess.com/pub/player/ann/games';

test("Lichess's games are whole, wherever the stream is cut into pieces", async () => {
  const random = seeded(5);
  const bytes = Buffer.from([3, 2, 1].map((n) => onlineGame(n, { Black: `Žofia${n}` })).join(''));
  const requests = await serving({
    async [LICHESS](response) {
      for (let at = 0, next; at < bytes.length; at = next) {
        next = at + 1 + random(40);
        await new Promise((resume) => response.write(bytes.subarray(at, next), resume));
        await new Promise(setImmediate);
      }
      response.end();
    },
  });
  for (let run = 0; run < 10; run++)
    assert.deepEqual(await fetched('Lichess', 7), ['Žofia3', 'Žofia2', 'Žofia1']);
  assert.equal(requests[0].url, `${LICHESS}?max=7&clocks=true&opening=true`);
  assert.equal(requests[0].headers.accept, 'application/x-chess-pgn');
});

test('a game that is cut short is not taken for a shorter one', async () => {
  await serving({ [LICHESS]: onlineGame(2) + onlineGame(1).slice(0, -14) });
  assert.deepEqual(await fetched('Lichess'), [
    'Rival2',
    "Lichess's answer was cut short, or is no PGN",
  ]);
});

test("Chess.com's months are asked for one at a time, the newest first, and no more than are needed", async () => {
  const game = (n, rules = 'chess') => ({ pgn: onlineGame(n), end_time: n, rules });
  const months = ['01', '02', '03', '04'].map((month) => `${CHESS_COM}/2024/${month}`);
  const requests = await serving({
    [`${CHESS_COM}/archives`]: { archives: [...months, 'http://127.0.0.1:1/elsewhere'] },
    [months[1]]: { games: [game(1), game(2), game(3)] },
    [months[2]]: 410,
    [months[3]]: { games: [game(4), game(5, 'kingofthehill'), { rules: 'bughouse' }, game(6)] },
  });
  assert.deepEqual(await fetched('Chess.com', 4), ['Rival6', 'Rival4', 'Rival3', 'Rival2']);
  assert.deepEqual(
    requests.map(({ url }) => url.split('/').at(-1)),
    ['archives', '04', '03', '02'],
  );
  assert.ok(requests.every(({ others }) => others === 0));
});

test('an unknown name, an error and an answer that is no list each say so', async () => {
  await serving({});
  for (const site of ['Lichess', 'Chess.com'])
    assert.deepEqual(await fetched(site), [`${site} has no player named Ann`]);
  await assert.rejects(fetchLichessGame('abcd1234'), /no such game/);
  await serving({ [LICHESS]: 503, [`${CHESS_COM}/archives`]: '<html>Log in' });
  assert.deepEqual(await fetched('Lichess'), ['Lichess answers with error 503']);
  assert.deepEqual(await fetched('Chess.com'), [
    "Chess.com's answer was cut short, or cannot be read",
  ]);
  await serving({ [`${CHESS_COM}/archives`]: { archives: [] } });
  assert.deepEqual(await fetched('Chess.com'), []);
});

test('a month that Chess.com fails to send is asked for again, then named, and holds up no other', async () => {
  const months = ['01', '02', '03', '04'].map((month) => `${CHESS_COM}/2024/${month}`);
  let failures = 2;
  await serving({
    [`${CHESS_COM}/archives`]: { archives: months },
    [months[0]]: { games: [archivedGame(1)] },
    [months[1]]: 404,
    [months[2]]: (response) =>
      failures-- > 0
        ? internalError(response)
        : response.end(JSON.stringify({ games: [archivedGame(3)] })),
    [months[3]]: internalError,
  });
  const message = 'Chess.com did not send the games of 2024-04, 2024-02. Try again later';
  assert.deepEqual(await fetched('Chess.com'), ['Rival3', 'Rival1', message]);
});

test("Chess.com's own error is not taken for an unknown name", async () => {
  await serving({ [`${CHESS_COM}/archives`]: internalError });
  assert.deepEqual(await fetched('Chess.com'), [
    'Chess.com has an internal error. Try again later',
  ]);
});

test('a stream may last however long, but not fall silent', async (t) => {
  const timers = new Map();
  const [later, cancel] = [setTimeout, clearTimeout];
  let now = 0;
  t.mock.method(globalThis, 'setTimeout', (work, ms, ...rest) => {
    if (ms !== 30_000) return later(work, ms, ...rest);
    timers.set(work, now + ms);
    return work;
  });
  t.mock.method(globalThis, 'clearTimeout', (timer) => timers.delete(timer) || cancel(timer));
  const pass = (ms) => {
    now += ms;
    for (const [work, due] of timers) if (due <= now) work();
  };
  let stream;
  await serving({
    [LICHESS](response) {
      stream = response;
      stream.write(onlineGame(9));
    },
  });
  const games = fetchGames('Lichess', 'Ann', 100);
  await games.next();
  for (const number of [3, 2, 1]) {
    const next = games.next();
    await new Promise(setImmediate);
    pass(20_000);
    stream.write(onlineGame(number));
    assert.match((await next).value, new RegExp(`Rival${number}`));
  }
  const next = games.next();
  await new Promise(setImmediate);
  pass(30_000);
  stream.end();
  await assert.rejects(next, /Lichess has sent nothing for 30 seconds/);
});

// Last, since the pause that it causes holds for later fetches.
test('after a 429, nothing is asked for a whole minute, even by a new fetch', async (t) => {
  const times = [];
  const start = Date.now();
  let now = start;
  t.mock.method(Date, 'now', () => now);
  const later = setTimeout;
  t.mock.method(globalThis, 'setTimeout', (work, ms, ...rest) => {
    if (ms !== 60_000) return later(work, ms, ...rest);
    return later(() => {
      now += ms;
      work();
    });
  });
  await serving({
    [LICHESS]: (response) =>
      response.writeHead(times.push(now - start) === 2 ? 200 : 429).end(onlineGame(1)),
  });
  const waits = [];
  assert.deepEqual(await fetched('Lichess', 1, { onWait: (is) => waits.push(is) }), ['Rival1']);
  assert.deepEqual(
    [times, waits],
    [
      [0, 60_000],
      [true, false],
    ],
  );
  assert.match((await fetched('Lichess', 1, { onWait() {} }))[0], /too many requests/);
  const asked = times.length;
  await assert.rejects(fetchLichessGame('abcd1234'), /too many requests/);
  assert.equal(times.length, asked);
});
