// Repertoires for the site's unit tests.

import { listGames } from '../../www/src/app/reading.ts';
import { startRules } from '../../www/src/app/rules.ts';
import { Repertoire } from '../../www/src/storage/repertoire.ts';

await startRules();

export const gameOf = async (pgn) => (await listGames(pgn))[0].read();

export const repertoireOf = async (side, pgn) => new Repertoire(side, await gameOf(pgn));
