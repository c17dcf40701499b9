// Studies and engines for the site's unit tests, which have no page.

import { Study } from '../../www/src/analysis/study.ts';
import { listGames } from '../../www/src/app/reading.ts';
import { rules, startRules } from '../../www/src/app/rules.ts';
import { entryOf } from '../../www/src/storage/entry.ts';
import { unreviewedGame } from '../../www/src/storage/studied-game.ts';

await startRules();

export const studyOf = async (pgn) => new Study(unreviewedGame((await listGames(pgn))[0].read()));

export const cp = (value) => ({ type: 'cp', value });

export const entryFor = async (pgn, id = pgn) =>
  entryOf({ id, revision: 1, savedAt: 0, content: (await studyOf(pgn)).stored });

export const lineOf = (fen, sans, score) => {
  const pvSan = sans.split(' ');
  const pv = pvSan.map((san, ply) => rules.play({ fen, moves: pvSan.slice(0, ply) }, san).uci);
  return { score, pv, pvSan };
};

export const GAME = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#';

export const sans = (nodes) => nodes.slice(1).map(({ move }) => move.san);

export const reopened = (study) => new Study(structuredClone(study.stored));

export function goTo(study, moves) {
  study.cursor.value = study.root.follow(moves.split(' ')).at(-1);
  return study;
}

/** A review of the main line, which calls the plies of `better` blunders. */
export function reviewOf(study, better = { 5: ['g6', 'Qf3'] }) {
  const moves = study.reviewableLine.value.slice(1).map(({ parent, move }, ply) => {
    const pvSan = better[ply] ?? [move.san];
    const play = (san, plies) => rules.play({ fen: parent.fen, moves: pvSan.slice(0, plies) }, san);
    return {
      san: move.san,
      score: { type: 'cp', value: better[ply] ? 500 : 0 },
      best: { score: { type: 'cp', value: 0 }, pv: pvSan.map(play).map(({ uci }) => uci), pvSan },
      judgement: better[ply] ? 'blunder' : 'best',
    };
  });
  return { accuracy: { white: 90, black: 40 }, moves };
}

export async function reviewed(pgn = GAME) {
  const study = await studyOf(pgn);
  study.annotate(reviewOf(study));
  return study;
}
