import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { initSync } from '#wasm/rating';
import { startRules } from '../app/rules.ts';
import { BotFault } from './bot-player.ts';
import { climbLadder } from './ladder.ts';

await startRules();
initSync({ module: readFileSync(new URL(import.meta.resolve('#rating.wasm'))) });

const MATES = { white: 'e4 f6 d4 g5 Qh5#'.split(' '), black: 'f3 e5 g4 Qh4#'.split(' ') };

/** Rates a player that wins just the games that `wins` says, by a fool's mate. */
async function rate(wins, { games = 100, boards = 1, fails = () => false } = {}) {
  const standings = [];
  let elo;
  // White's first move decides which of the two games is played.
  const move = (isBot, { moves }) => {
    const whiteWins = moves[0] ? moves[0].san === 'e4' : wins(elo) === isBot;
    return MATES[whiteWins ? 'white' : 'black'][moves.length];
  };
  await climbLadder({
    boards: Array(boards).fill(async () => ({
      name: 'Bot',
      opponent: {
        async move(game) {
          if (fails(standings.length)) throw new BotFault('oops');
          return move(true, game);
        },
      },
    })),
    level(given) {
      elo = given;
      return { name: `${given}`, opponent: { move: async (game) => move(false, game) } };
    },
    games,
    signal: new AbortController().signal,
    onGame: (standing) => standings.push(standing),
  });
  return standings.at(-1);
}

test('a player that beats just the levels below 1700 is rated there, with the colours in turn', async () => {
  const { games, rating } = await rate((elo) => elo < 1700);
  assert.ok(Math.abs(rating.rating - 1700) <= 50 && rating.low < 1700 && rating.high > 1700);
  assert.equal(games.length, 100);
  assert.equal(games.filter(({ side }) => side === 'white').length, 50);
});

test('the games end early for a player beyond the levels', async () => {
  const weak = await rate(() => false);
  const strong = await rate(() => true);
  assert.deepEqual(weak.rating, { rating: undefined, low: undefined, high: 400 });
  assert.deepEqual(strong.rating, { rating: undefined, low: 3000, high: undefined });
  assert.ok(weak.games.length < 30 && strong.games.length < 30);
});

test('several boards together play no more games than were asked for', async () => {
  assert.equal((await rate((elo) => elo < 1200, { games: 10, boards: 4 })).games.length, 10);
});

test('a bot that forfeits from the start gets no rating, and a later forfeit is a loss', async () => {
  const broken = await rate(() => true, { fails: () => true });
  assert.deepEqual([broken.games.length, broken.rating], [3, undefined]);
  assert.equal((await rate(() => true, { fails: (played) => played > 0 })).rating.high, 400);
});
