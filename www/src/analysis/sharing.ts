// A study as the text that a link packs. `docs/site.md` gives the format.

import { CrosierError, type Score } from 'crosier';
import { ERROR_NAGS, MoveNode } from 'crosier/game';
import type { Game, JudgedMove } from 'crosier/rules';
import * as v from 'valibot';
import { playOut } from '../app/explanation.js';
import { listGames } from '../app/reading.js';
import { rules } from '../app/rules.js';
import * as schemas from '../storage/schemas.js';
import { type StudiedGame, type StudyReview, unreviewedGame } from '../storage/studied-game.js';

export interface Shared {
  content: StudiedGame;
  /** The current move, as in `Study.place`. */
  place: number[];
}

/** Centipawns, or a mate such as `#-3`. */
const shortScore = v.union([schemas.scoreValue, v.pipe(v.string(), v.regex(/^#-?\d{1,4}$/))]);
/** A reviewed move: its SAN, its class, the scores before and after, the better line, `own`, the explanation, its merit and its chance. */
const shortMove = v.tuple([
  v.string(),
  schemas.judgement,
  shortScore,
  shortScore,
  v.optional(schemas.line),
  v.nullish(schemas.own),
  v.nullish(schemas.explanation),
  v.optional(schemas.merit),
  v.optional(schemas.chance),
]);
const shortReview = v.object({
  accuracy: schemas.accuracy,
  moves: v.array(shortMove),
  ...schemas.story,
});
const packedStudy = v.object({
  pgn: v.string(),
  side: v.fallback(schemas.side, 'white'),
  place: v.array(schemas.finite),
  review: v.optional(shortReview),
});

export function writeStudy({ content: { game, bottom, review }, place }: Shared): string {
  const short = review && { ...review, moves: review.moves.map(shorten) };
  return JSON.stringify({
    pgn: rules.writePgn(game),
    side: bottom,
    place,
    review: short ?? undefined,
  });
}

export async function readPgnStudy(pgn: string): Promise<Shared> {
  return { content: unreviewedGame((await listGames(pgn))[0].read()), place: [] };
}

/** Anyone can write a link, and what it holds is saved, so all of it is checked. */
export async function readStudy(json: string): Promise<Shared> {
  try {
    const { pgn, side, place, review } = v.parse(packedStudy, JSON.parse(json));
    const { game } = (await readPgnStudy(pgn)).content;
    return {
      content: { ...unreviewedGame(game, side), review: review ? readReview(review, game) : null },
      place,
    };
  } catch (cause) {
    if (cause instanceof CrosierError && cause.code === 'too-large') throw cause;
    throw new Error('it is damaged', { cause });
  }
}

/** Only errors keep their better line. The site shows no others, and they would make the link far longer. */
function shorten(move: JudgedMove): unknown[] {
  const { san, judgement, best, score, own, explanation, merit, chance } = move;
  const scores = [best.score, score].map(({ type, value }) =>
    type === 'cp' ? value : `#${value}`,
  );
  if (judgement in ERROR_NAGS) return [san, judgement, ...scores, best.pvSan, own, explanation];
  const merits = [merit, chance].filter((item) => item !== undefined);
  if (merit) return [san, judgement, ...scores, [], own, null, ...merits];
  return [san, judgement, ...scores, ...(own ? [[], own] : [])];
}

function readReview(
  { moves, ...rest }: v.InferOutput<typeof shortReview>,
  game: Game,
): StudyReview {
  const root = MoveNode.fromGame(game);
  const chess960 = rules.isChess960(game);
  const line = [root, ...root.follow(moves.map(([san]) => san))];
  const judged = moves.map((move, ply) => {
    const [, judgement, before, after, pvSan = [], own, explanation, merit, chance] = move;
    if (explanation) schemas.checkLine(explanation, line[ply + 1], chess960);
    const pv = playOut(line[ply].fen, pvSan, chess960).map(({ uci }) => uci);
    return {
      san: line[ply + 1].move.san,
      score: toScore(after),
      best: { score: toScore(before), pv, pvSan },
      judgement,
      ...(explanation && { explanation }),
      ...(merit && { merit }),
      ...(chance !== undefined && { chance }),
      ...(own && { own }),
    };
  });
  return { ...rest, moves: judged };
}

function toScore(short: number | string): Score {
  return typeof short === 'number'
    ? { type: 'cp', value: short }
    : { type: 'mate', value: Number(short.slice(1)) };
}
