// Motifs against the themes of Lichess's puzzles: node motifs.js PUZZLES.csv.gz [--develop]
// The motifs were worked out on every second puzzle, and the figures are from the others.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';
import { percent, printTable } from './support.js';

const { values, positionals } = parseArgs({
  options: { develop: { type: 'boolean' } },
  allowPositionals: true,
});
const rules = await loadRules();
const [, ...rows] = `${gunzipSync(readFileSync(positionals[0]))}`.trim().split(/\r?\n/);

const puzzles = rows
  .filter((_, index) => index % 2 === (values.develop ? 0 : 1))
  .map((row) => {
    const [, fen, moves, , themes] = row.split(',');
    const [leadIn, ...line] = moves.split(' ');
    const found = rules.motifs({ fen, moves: [leadIn] }, line).map(({ name }) => name);
    return { themes: themes.split(' '), found };
  });

console.log(`${puzzles.length} puzzles\n`);
printTable(
  ['Motif', 'Puzzles', 'Precision', 'Recall'],
  [...new Set(puzzles.flatMap(({ found }) => found))].sort().map((name) => {
    const tagged = puzzles.filter(({ themes }) => themes.includes(name));
    const claimed = puzzles.filter(({ found }) => found.includes(name));
    const both = tagged.filter(({ found }) => found.includes(name));
    return [`\`${name}\``, tagged.length, percent(both, claimed), percent(both, tagged)];
  }),
);
