// A study as the text that a link packs. `docs/site.md` gives the format.

import { CrosierError, type Explanation, type Score } from 'crosier';
import type { Game } from 'crosier/rules';
import { betterLine, MoveNode } from '#internal';
import { checkExplanation } from './explanation.js';
import { ERROR_NAGS, type JudgedMove, type Own, type StudyReview } from './marks.js';
import { listGames } from './reading.js';
import { rules, writeReadablePgn } from './rules.js';
import type { StudiedGame } from './study.js';

export interface Shared {
  content: StudiedGame;
  place: number[];
}

/** Centipawns, or a mate such as `#-3`. */
type ShortScore = number | string;
type ShortMove = [
  san: string,
  judgement: JudgedMove['judgement'],
  before: ShortScore,
  after: ShortScore,
  better?: string[],
  own?: Own,
  explanation?: Explanation,
];

interface Text {
  pgn: string;
  side: string;
  place: number[];
  review?: { accuracy: StudyReview['accuracy']; moves: ShortMove[] };
}

export function writeStudy({ content: { game, bottom, review }, place }: Shared): string {
  const text: Text = { pgn: writeReadablePgn(game), side: bottom, place };
  if (review) text.review = { accuracy: review.accuracy, moves: review.moves.map(shorten) };
  return JSON.stringify(text);
}

export async function readPgnStudy(pgn: string): Promise<Shared> {
  const game = (await listGames(pgn))[0].read();
  return { content: { kind: 'studied', game, bottom: 'white', review: null }, place: [] };
}

/** Anyone can write a link, and what it holds is saved, so all of it is checked. */
export async function readStudy(json: string): Promise<Shared> {
  try {
    const { pgn, side, place, review }: Text = JSON.parse(json);
    const { content } = await readPgnStudy(pgn);
    content.bottom = side === 'black' ? 'black' : 'white';
    if (review) content.review = readReview(review, content.game);
    return { content, place: place.map(toNumber) };
  } catch (cause) {
    if (cause instanceof CrosierError && cause.code === 'too-large') throw cause;
    throw new Error('it is damaged', { cause });
  }
}

/** The site shows the better lines of errors alone, and the rest would make the link far longer. */
function shorten(judged: JudgedMove): ShortMove {
  const { san, judgement, best, score, own, explanation } = judged;
  const [before, after] = [best.score, score].map(({ type, value }) =>
    type === 'cp' ? value : `#${value}`,
  );
  if (judgement in ERROR_NAGS) {
    return [san, judgement, before, after, betterLine(judged), own, explanation];
  }
  return own ? [san, judgement, before, after, [], own] : [san, judgement, before, after];
}

function readReview({ accuracy, moves }: Required<Text>['review'], game: Game): StudyReview {
  const [root, chess960] = [MoveNode.fromGame(game), rules.isChess960(game)];
  const line = [root, ...root.follow(moves.map(([san]) => san))];
  const read = (short: ShortMove, ply: number) => {
    const [, judgement, before, after, better = [], own, told] = short;
    if (!['best', 'good', ...Object.keys(ERROR_NAGS)].includes(judgement)) {
      throw new TypeError(`${judgement} is no judgement`);
    }
    const explanation = told ? checkExplanation(told, line[ply + 1], chess960) : undefined;
    const pvSan = betterLine({ judgement, explanation, best: { pvSan: better } });
    const start = (plies: number) => ({
      fen: line[ply].fen,
      moves: pvSan.slice(0, plies),
      chess960,
    });
    const pv = pvSan.map((san, plies) => rules.play(start(plies), san).uci);
    return {
      san: line[ply + 1].move.san,
      score: toScore(after),
      best: { score: toScore(before), pv, pvSan },
      judgement,
      ...(explanation && { explanation }),
      ...(own && { own: readOwn(own) }),
    };
  };
  const [white, black] = [accuracy.white, accuracy.black].map((one) =>
    one === null ? null : toNumber(one),
  );
  return { accuracy: { white, black }, moves: moves.map(read) };
}

function readOwn({ hasScore, hasMark, hasReason, plies }: Own): Own {
  return {
    ...(hasScore && { hasScore: true }),
    ...(plies !== undefined && { hasMark: Boolean(hasMark), plies: toNumber(plies) }),
    ...(hasReason && { hasReason: true }),
  };
}

function toScore(short: ShortScore): Score {
  if (typeof short === 'number') return { type: 'cp', value: toNumber(short) };
  return { type: 'mate', value: toNumber(Number(short.slice(1))) };
}

function toNumber(value: number): number {
  if (!Number.isFinite(value)) throw new TypeError(`${value} is no number`);
  return value;
}
