import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { path } from '../../../tests/support/programs.js';
import { seeded } from '../../../tests/support/random.js';
import { rules } from '../app/rules.ts';
import { CHARACTERS } from './characters.ts';
import { inStyle } from './style.ts';
import '../../../tests/support/studies.js';

const engine = await createEngine();
after(() => engine.terminate());
const draw = seeded(1);
const random = () => draw(2 ** 30) / 2 ** 30;

test('each character has a portrait, and its lines are legal', () => {
  for (const { name, openings } of CHARACTERS) {
    assert.ok(existsSync(path(`www/public/portraits/${name.toLowerCase()}.svg`)), name);
    for (const line of Object.values(openings).flat()) {
      const moves = line.split(' ');
      const spelt = moves.map((san, ply) => rules.play({ moves: moves.slice(0, ply) }, san).san);
      assert.deepEqual(spelt, moves);
    }
  }
});

/** The character's first two moves, in games against the same level with each colour. */
async function openingsOf(character, games) {
  const counts = new Map();
  for (let game = 0; game < games; game++) {
    const side = game % 2 ? 'black' : 'white';
    const own = inStyle(engine.bestMove, character, side, random);
    const moves = [];
    for (let ply = 0; ply < 4; ply++) {
      const isOwn = ply % 2 === game % 2;
      const { san } = await (isOwn
        ? own({ moves, elo: character.elo })
        : engine.bestMove({ moves, elo: 1500, seed: draw(1e6) }));
      moves.push(san);
      if (isOwn) counts.set(`${ply} ${san}`, (counts.get(`${ply} ${san}`) ?? 0) + 1 / games);
    }
  }
  return counts;
}

test('a character is recognised by its openings, also if all play at one rating', async () => {
  const cast = CHARACTERS.map((character) => ({ ...character, elo: 1200 }));
  const known = [];
  for (const character of cast) known.push(await openingsOf(character, 30));
  const overlap = (one, other) =>
    [...one].reduce((sum, [move, share]) => sum + Math.min(share, other.get(move) ?? 0), 0);
  for (const [index, character] of cast.entries()) {
    const seen = await openingsOf(character, 20);
    const overlaps = known.map((counts) => overlap(seen, counts));
    assert.equal(overlaps.indexOf(Math.max(...overlaps)), index, character.name);
  }
});

test('a character follows its taste only between moves that are about as good', async () => {
  const clover = CHARACTERS.find(({ name }) => name === 'Clover');
  const choice = async (...drawn) => {
    const bestMove = async () => {
      const [move, value] = drawn.shift();
      return { move, score: { type: 'cp', value } };
    };
    return (await inStyle(bestMove, clover, 'white')({ moves: ['a3', 'a6'] })).move;
  };
  assert.equal(await choice(['e2e4', 30], ['g1f3', 10]), 'g1f3');
  assert.equal(await choice(['e2e4', 30], ['g1h3', -90]), 'e2e4');
  assert.equal(await choice(['e2e4', 30], ['d2d4', 30]), 'e2e4');
});
