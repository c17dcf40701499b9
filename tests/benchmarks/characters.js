// Each character against the plain level of its rating: npx tsx characters.js [GAMES [NAME...]]

import { START_FEN } from 'crosier/game';
import { playOut } from '../../www/src/app/explanation.ts';
import { CHARACTERS } from '../../www/src/play/characters.ts';
import { isLiked } from '../../www/src/play/style.ts';
import { engine, playGame } from './site-games.js';
import { printTable } from './support.js';

const [games = 200, ...names] = process.argv.slice(2);
const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

const rows = [];
for (const character of CHARACTERS.filter(({ name }) => names.includes(name) || !names[0])) {
  const [own, plain] = [0, 1].map(() => ({ liked: 0, moves: 0 }));
  let points = 0;
  for (let game = 0; game < games; game++) {
    const { score, moves } = await playGame(character, character.elo, game % 2 === 0);
    const fens = [START_FEN, ...playOut(START_FEN, moves, false).map(({ fen }) => fen)];
    points += score;
    for (const [ply, move] of moves.entries()) {
      const tally = ply % 2 === game % 2 ? own : plain;
      tally.moves++;
      tally.liked += isLiked(character, ply % 2 ? 'black' : 'white', { fen: fens[ply] }, { move });
    }
  }
  const tastes = [own, plain].map(({ liked, moves }) => percent(liked, moves));
  rows.push([character.name, character.elo, percent(points, games), ...tastes]);
  console.error(rows.at(-1).join(' '));
}
printTable(['Character', 'Rating', 'Score', 'Moves of its kind', "The plain level's"], rows);
engine.terminate();
