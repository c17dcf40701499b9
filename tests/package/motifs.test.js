import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadRules } from 'crosier/rules';

const rules = await loadRules();

/** For each motif: a position, a line that shows it with its squares, and one that only nearly does. */
const CASES = {
  hangingPiece: [
    ['4k3/8/8/3n4/8/8/8/3RK3 w', 'Rxd5', 'd1 d5'],
    ['4k3/8/4p3/3n4/8/8/8/3RK3 w', 'Rxd5'],
  ],
  fork: [
    ['r3k3/8/8/1N6/8/8/8/4K3 w', 'Nc7+ Kd7 Nxa8', 'c7 a8 e8'],
    ['r2bk3/8/8/1N6/8/8/8/4K3 w', 'Nc7+ Bxc7'],
  ],
  pin: [
    ['4k3/3p4/4q3/8/8/8/8/R4K2 w', 'Re1', 'e1 e6 e8'],
    ['4k3/3p4/4b3/8/8/8/8/R4K2 w', 'Re1'],
  ],
  skewer: [
    ['4q3/8/8/4k3/8/8/8/R4K2 w', 'Re1+ Kd5 Rxe8', 'e1 e5 e8'],
    ['4q3/8/8/3k4/8/8/8/R4K2 w', 'Re1 Kd4 Rxe8'],
  ],
  discoveredAttack: [
    ['3q2k1/7p/8/8/8/3B4/8/3R1K2 w', 'Bxh7+ Kxh7 Rxd8', 'd1 d3 d8'],
    ['3q2k1/7p/8/8/8/8/2B5/3R1K2 w', 'Bxh7+ Kxh7 Rxd8'],
  ],
  doubleCheck: [
    ['4k3/8/8/8/4N3/8/8/4RK2 w', 'Nf6+', 'e1 f6 e8'],
    ['4k3/8/8/8/4N3/8/8/4RK2 w', 'Nc5+'],
  ],
  trappedPiece: [
    ['2k5/B1p5/1p6/8/8/8/8/4K3 b', 'Kb7 Ke2 Kxa7', 'a7'],
    ['2k5/B1p5/8/8/8/8/8/4K3 b', 'Kb7 Ke2 Kxa7'],
  ],
  capturingDefender: [
    ['6k1/6p1/5n2/3b2B1/8/8/8/3RK3 w', 'Bxf6 gxf6 Rxd5', 'f6 d5'],
    ['6k1/6p1/4pn2/3b2B1/8/8/8/3RK3 w', 'Bxf6 gxf6 Rxd5'],
  ],
  deflection: [
    ['3qk3/5p2/8/8/2B5/8/8/3QK3 w', 'Bxf7+ Kxf7 Qxd8', 'e8 d8'],
    ['3qk3/5p2/8/8/2B5/8/8/3QK3 w', 'Bxf7+ Ke7 Qxd8+'],
  ],
  promotion: [
    ['8/P6k/8/8/8/8/8/4K3 w', 'a8=Q', 'a7 a8'],
    ['8/7k/8/8/8/8/p7/4K3 w', 'Ke2 a1=Q'],
  ],
  backRankMate: [
    ['6k1/5ppp/8/8/8/8/8/R3K3 w', 'Ra8#', 'a8 g8'],
    ['6k1/8/6K1/8/8/8/8/R7 w', 'Ra8#'],
  ],
  smotheredMate: [
    ['6rk/6pp/8/6N1/8/8/8/4K3 w', 'Nf7#', 'f7 h8'],
    ['7k/6pp/8/6N1/8/8/8/4K3 w', 'Nf7+'],
  ],
};

const squaresOf = (name, position, line) =>
  rules
    .motifs(position, line.split(' '))
    .find((motif) => motif.name === name)
    ?.squares.join(' ');

const mirrored = (text) => text.replace(/(?<=[a-h])[1-8]/g, (rank) => 9 - rank);

function withColoursSwapped(fen) {
  const [board, turn] = fen.split(' ');
  const swap = (letter) => letter[letter < 'a' ? 'toLowerCase' : 'toUpperCase']();
  return `${board.split('/').reverse().join('/').replace(/[a-z]/gi, swap)} ${turn === 'w' ? 'b' : 'w'}`;
}

for (const [name, cases] of Object.entries(CASES)) {
  test(`${name} is found with its squares, for either side, and not where it only nearly is`, () => {
    const sorted = (squares) => squares?.split(' ').sort();
    for (const [fen, line, squares] of cases) {
      assert.equal(squaresOf(name, { fen }, line), squares, fen);
      const swapped = squaresOf(name, { fen: withColoursSwapped(fen) }, mirrored(line));
      assert.deepEqual(sorted(swapped), sorted(squares && mirrored(squares)), fen);
    }
  });
}

test('with the move before it, a recapture is told from a hanging piece', () => {
  const fen = '4k3/8/5n2/3N4/8/8/8/3RK3 b';
  assert.equal(squaresOf('hangingPiece', { fen, moves: ['Nxd5'] }, 'Rxd5'), undefined);
});

test('a capture en passant can open a line by the pawn that it takes', () => {
  const position = { fen: '8/5k2/8/3pP3/8/1B6/8/4K3 w - d6' };
  assert.equal(squaresOf('discoveredAttack', position, 'exd6+'), 'b3 d5 f7');
});

test('an empty line has no motifs, and a faulty one is refused at its move', () => {
  assert.deepEqual(rules.motifs({}, []), []);
  assert.throws(() => rules.motifs({}, ['e4', 'e4']), { code: 'bad-move', ply: 2 });
  assert.throws(() => rules.motifs({}, 'e4'), { code: 'bad-move' });
});
