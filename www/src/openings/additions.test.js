import assert from 'node:assert/strict';
import { test } from 'node:test';
import { repertoireOf } from '../../../tests/support/repertoires.js';
import { readLines, withGames } from './additions.ts';

const CARO = 'rnbqkbnr/pp1ppppp/2p5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1';

async function imported(pgn) {
  const game = withGames(await repertoireOf('black', '1. e4'), await readLines(new Blob([pgn])));
  return game.moves;
}

test('a chapter that starts from a position joins the line that leads to it', async () => {
  const moves = await imported(`[FEN "${CARO}"]\n\n1. d4 d5 *\n\n[Event "Intro"]\n\n1. e4 c6 *`);
  assert.equal(moves.map(({ san }) => san).join(' '), 'e4 c6 d4 d5');
  assert.match(moves[3].fen, / 0 3$/);
});

test('what cannot be imported is refused with its cause', async () => {
  const causes = {
    '1. e4 c6 *\n\n[Event "?"]\n\n1. e4 Ke3 *': /in game 2, .*Ke3/,
    [`[FEN "${CARO}"]\n\n1. d4 *`]: /in game 1, it starts from a position/,
    '[Variant "Chess960"]\n[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"]\n\n1. e4 *':
      /Chess960/,
    '[Event "Empty"]\n\n*': /no moves/,
    [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(51)}*`]: /100 moves at most/,
    ['[Event "?"]\n\n1. e4 *\n\n'.repeat(2001)]: /more than 2,000 games/,
    [' '.repeat(2 ** 23 + 1)]: /8 MiB/,
  };
  for (const [pgn, cause] of Object.entries(causes)) await assert.rejects(imported(pgn), cause);
});
