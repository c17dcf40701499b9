import assert from 'node:assert/strict';
import { test } from 'node:test';
import { output, path } from '../../../tests/support/programs.js';
import { seeded } from '../../../tests/support/random.js';
import { gameOf, repertoireOf } from '../../../tests/support/repertoires.js';
import { rules, writeAnyPgn } from '../app/rules.ts';
import { isValidPart } from './backup-part.ts';
import { nodesFrom, Repertoire } from './repertoire.ts';

const fenAfter = (moves) => rules.newGame({ moves: moves.split(' ') }).fen;
const keptAfter = (repertoire, moves) =>
  repertoire.movesAt(fenAfter(moves)).map(({ move }) => move.san);
const textOf = ({ game }) => writeAnyPgn(game).split('\n\n')[1].replaceAll('\n', ' ');

/** A PGN whose lines draw on few moves, so that they often transpose. */
function randomPgn(size) {
  const random = seeded(7);
  const usual = /^([de][45]|N[cf][36]|Be[27]|O-O)$/;
  const nodes = [{ fen: rules.newGame().fen, children: [] }];
  while (nodes.length <= size) {
    const parent = nodes[random(nodes.length)];
    const moves = rules.legalMoves(parent).filter(({ san }) => usual.test(san));
    const move = moves[random(Math.max(moves.length, 1))];
    if (!move || parent.children.some(({ san }) => san === move.san)) continue;
    const note = ['', '', '', ' $1', ` {Note ${nodes.length}}`, ' {[%cal Ge2e4] Aim}'][random(6)];
    nodes.push({ fen: move.fen, san: move.san, note, children: [] });
    parent.children.push(nodes.at(-1));
  }
  const line = ([first, ...others]) =>
    first
      ? `${first.san}${first.note} ${others.map((other) => `(${line([other])})`).join(' ')} ${line(first.children)}`
      : '';
  return `[Event "Test"]\n\n${line(nodes[0].children)} *`;
}

test('2,000 moves with transpositions are exported as python-chess reads their import', async () => {
  const script = path('tests/support/python/describe_tree.py');
  const described = (input) => JSON.parse(output(['python3', script], { input }));
  const pgn = randomPgn(2000);
  const repertoire = await repertoireOf('white', pgn);
  assert.ok(repertoire.positions.length < 1500, 'many lines transpose');
  const stored = structuredClone(repertoire.game);
  const exported = writeAnyPgn(new Repertoire('white', stored).game);
  assert.equal(described(pgn).length, 2000);
  assert.deepEqual(described(exported), described(pgn));
  repertoire.merge(await gameOf(exported));
  assert.equal(writeAnyPgn(repertoire.game), exported, 'importing it again adds nothing');
});

test('a position has the moves of every order that leads to it', async () => {
  const repertoire = await repertoireOf(
    'white',
    '1. d4 d5 (1... Nf6 2. Nf3 d5 3. Bf4) 2. Nf3 Nf6 3. c4',
  );
  assert.deepEqual(keptAfter(repertoire, 'Nf3 d5 d4 Nf6').sort(), ['Bf4', 'c4']);
  assert.equal(repertoire.questions.length, 4);
});

test('a dropped move leaves what another order of moves still leads to', async () => {
  const pgn = '1. d4 d5 (1... Nf6 2. Nf3 d5) 2. Nf3 Nf6 (2... c5 3. e3) 3. c4 {Mine} e6';
  const repertoire = await repertoireOf('white', pgn);
  repertoire.drop(fenAfter('d4'), 'd7d5');
  assert.equal(textOf(repertoire), '1. d4 Nf6 2. Nf3 d5 3. c4 { Mine } 3... e6 *');
  assert.ok(isValidPart({ games: [], repertoires: [{ side: 'white', game: repertoire.game }] }));
});

test('a dropped move does not come back by a repetition', async () => {
  const repertoire = await repertoireOf('white', '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 (3. e4) d5');
  repertoire.drop(rules.newGame().fen, 'g1f3');
  assert.equal(textOf(repertoire), '1. e4 *');
});

test('merging keeps the notes of both, and ends a line at a null move', async () => {
  const repertoire = await repertoireOf('black', '1. e4 c6 {Solid}');
  repertoire.merge(await gameOf('1. e4 c6! {Dull} 2. -- d5'));
  assert.equal(textOf(repertoire), '1. e4 c6 $1 { Solid Dull } *');
  assert.equal(nodesFrom(repertoire.root).length, 3);
});

test('a backup is refused if a move of its repertoire does not lead to its position', async () => {
  const { game } = await repertoireOf('white', '1. e4 e5');
  const isValid = (side) => isValidPart({ games: [], repertoires: [{ side, game }] });
  assert.deepEqual([isValid('white'), isValid('red')], [true, false]);
  game.moves[1].fen = fenAfter('e4 c5');
  assert.equal(isValid('white'), false);
});
