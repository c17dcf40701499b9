// Real reviews for the site's unit tests.

import { after } from 'node:test';
import { Analyst } from '../../www/src/analysis/analyst.ts';
import { LazyEngine } from '../../www/src/app/lazy-engine.ts';
import { findingsOf } from '../../www/src/insights/findings.ts';
import { annsGames } from './my-games.js';
import { studyOf } from './studies.js';

export const engine = new LazyEngine();
after(() => engine.use((running) => running.terminate()));

export async function findingsFor(pgn, id = 'game') {
  const study = await studyOf(pgn);
  await new Analyst(study, engine).review();
  return findingsOf(id, study.stored, 'white');
}

export const worstOf = async (moves) =>
  (await findingsFor(annsGames(moves))).errors.sort((a, b) => b.cost - a.cost)[0];
