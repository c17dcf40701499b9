// Plays each level against the one 200 below, from the start position: node tournament.js [LEVEL...]

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NATIVE, output, scratchFolder } from '../support/programs.js';
import { printTable } from './support.js';

const given = process.argv.slice(2).map(Number);
const levels = given.length > 0 ? given : Array.from({ length: 13 }, (_, step) => 600 + 200 * step);
/** The high levels think for longer, so they play fewer games. */
const gamesAt = (elo) => (elo > 2600 ? 20 : elo > 2000 ? 40 : 120);
/** A level's own choice of openings is part of its strength, so the book is a game with no moves. */
const book = join(scratchFolder(), 'start.pgn');
writeFileSync(book, '*');

function play(elo) {
  const flags = [
    `--depth 99 --games ${gamesAt(elo)} --option UCI_LimitStrength=true`,
    `--first-option UCI_Elo=${elo} --second-option UCI_Elo=${elo - 200}`,
    // Only strong players can be trusted to win what is won.
    ...(elo > 2000 ? ['--resign 600 --draw 10'] : []),
  ];
  const words = [...flags.join(' ').split(' '), '--book', book];
  const summary = output([NATIVE, 'match', NATIVE, NATIVE, ...words]);
  console.error(`${elo}: ${summary}`);
  // How many pairs of games gave the higher level 0, ½, 1, 1½ and 2 points.
  const counts = JSON.parse(summary.match(/\[.*\]/)[0]);
  const scores = counts.flatMap((count, halves) => Array(count).fill(25 * halves));
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const squares = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0);
  const error = (1.96 * Math.sqrt(squares)) / scores.length;
  return [elo, gamesAt(elo), `${mean.toFixed(0)}% ± ${error.toFixed(0)}`];
}

printTable(['Level', 'Games', 'Score against the one 200 below'], levels.map(play));
