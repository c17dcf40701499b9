// Makes the puzzles that come with the site. It needs the built package, and gives the same file each
// time: node --import tsx scripts/first-puzzles.js

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LazyEngine } from '../www/src/app/lazy-engine.js';
import { startRules } from '../www/src/app/rules.js';
import { MOTIFS, tacticsOfGame } from '../www/src/practice/tactics.js';
import { ROOT, run } from './lib/shell.js';

const FILE = join(ROOT, 'www/src/practice/first-puzzles.json');
const RATINGS = [800, 1200, 1600, 2000];
const EACH_RATING = 10;
/** No motif takes more of a rating's puzzles than this, so that the rare ones get their turn. */
const EACH_MOTIF = 3;

await startRules();
const engine = new LazyEngine();
/** @type {import('../www/src/storage/puzzle.js').Card[]} */
const cards = [];

/** @param {number} elo @param {string} [motif] */
const count = (elo, motif) =>
  cards.filter(({ puzzle }) => puzzle?.elo === elo && (!motif || puzzle.motifs?.includes(motif)))
    .length;

let seed = 0;

/**
 * Plays games until one gives a puzzle that is wanted.
 * @param {number} elo
 * @param {(motifs: string[]) => boolean} isWanted
 */
async function addPuzzle(elo, isWanted) {
  for (;;) {
    for await (const card of tacticsOfGame(engine, { elo, seed: ++seed, isWanted })) {
      if (cards.some(({ id }) => id === card.id)) continue;
      cards.push(card);
      return console.log(`Game ${seed}, level ${elo}: ${card.puzzle?.motifs}`);
    }
  }
}

for (const elo of RATINGS) {
  while (count(elo) < EACH_RATING)
    await addPuzzle(elo, (motifs) => motifs.every((motif) => count(elo, motif) < EACH_MOTIF));
}
// Each motif that the user can ask for has at least one puzzle waiting.
for (const motif of Object.keys(MOTIFS)) {
  const isMissing = RATINGS.every((elo) => count(elo, motif) === 0);
  if (isMissing) await addPuzzle(RATINGS[1], (motifs) => motifs.includes(motif));
}
await engine.use(async (running) => running.terminate());
writeFileSync(FILE, JSON.stringify(cards));
run(['npx', 'biome', 'format', '--write', FILE]);
