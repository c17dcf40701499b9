import assert from 'node:assert/strict';
import { test } from 'node:test';
import { output, path } from '../../../tests/support/programs.js';
import { seeded } from '../../../tests/support/random.js';
import { entryFor } from '../../../tests/support/studies.js';
import { rules } from '../app/rules.ts';
import { scoreOf, tallyMoves } from './my-moves.ts';

/** A game of a few kinds of move, so that games transpose, repeat positions and lose the right to castle. */
function randomGame(random) {
  const game = rules.newGame();
  for (let plies = 1 + random(45); plies > 0; plies--) {
    const moves = game
      .legalMoves()
      .filter(({ san }) => /^(N[fg][1368]|R[gh][18]|[de][45])$/.test(san));
    if (moves.length > 0 && !game.outcome) game.play(moves[random(moves.length)].uci);
  }
  const Result = ['1-0', '0-1', '1/2-1/2', '*'][random(4)];
  return rules.writePgn({ tags: { Result }, startFen: rules.newGame().fen, moves: game.history });
}

test('the counts and results of each position are those of python-chess', async () => {
  const random = seeded(3);
  const texts = Array.from({ length: 200 }, () => randomGame(random));
  const games = [];
  for (const text of texts) games.push({ ...(await entryFor(text)), side: 'white' });
  const command = ['python3', path('tests/support/python/count_moves.py'), '40'];
  const expected = Object.entries(JSON.parse(output(command, { input: texts.join('') })));
  assert.ok(expected.length > 200);
  for (const [epd, moves] of expected) {
    const fen = `${epd} 0 1`;
    const tallies = tallyMoves(games, fen, rules.legalMoves({ fen }));
    assert.deepEqual(Object.fromEntries(tallies), moves, epd);
  }
});

test('a score counts only the games that have a result', () => {
  assert.equal(scoreOf({ games: 5, won: 2, drawn: 1, lost: 1 }), 0.625);
  assert.equal(scoreOf({ games: 1, won: 0, drawn: 0, lost: 0 }), undefined);
});
