import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { rules } from '../app/rules.ts';
import { isValidPart } from '../storage/backup-part.ts';
import cards from './first-puzzles.json' with { type: 'json' };
import { MOTIFS, tacticsOfGame } from './tactics.ts';

async function firstPuzzle(request) {
  for (let seed = 1; ; seed++) {
    for await (const { puzzle } of tacticsOfGame(engine, { ...request, seed })) return puzzle;
  }
}

test('the puzzles that come with the site can be stored, and have each motif', () => {
  assert.ok(cards.length >= 36 && isValidPart({ games: [], cards }));
  const motifs = new Set(cards.flatMap(({ puzzle }) => puzzle.motifs));
  assert.deepEqual([...motifs].sort(), Object.keys(MOTIFS).sort());
});

test("the levels' games give a puzzle of the wanted motif, with one answer", async () => {
  const { fen, answers, elo, gameId } = await firstPuzzle({
    elo: 800,
    isWanted: (motifs) => motifs.includes('fork'),
  });
  assert.deepEqual([answers.length, elo, gameId], [1, 800, '']);
  assert.ok(rules.motifs({ fen }, answers[0]).some(({ name }) => name === 'fork'));
});

test('a game ends when it is no longer wanted', async () => {
  await assert.rejects(firstPuzzle({ elo: 800, signal: AbortSignal.abort() }), {
    name: 'AbortError',
  });
});
