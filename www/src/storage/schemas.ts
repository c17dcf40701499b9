// The shapes of stored data, for what comes in from a backup or a link, which anyone can write.

import type { Explanation } from 'crosier';
import { type MoveNode, SQUARES } from 'crosier/game';
import * as v from 'valibot';
import { playOut, startOf } from '../app/explanation.js';
import { SIDES } from '../app/fen.js';
import { MAX_BOT_CODE, MAX_BOT_NAME } from './bot.js';
import { BOARDS, type Settings } from './settings.js';

/** No search gives a longer line. */
const MAX_PLIES = 256;
/** JavaScript's `Date` reaches this far, in milliseconds. */
const LAST_DATE = 8.64e15;

export const finite = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
export const scoreValue = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1 - 2 ** 31),
  v.maxValue(2 ** 31 - 1),
);
export const time = v.pipe(v.number(), v.gtValue(-LAST_DATE), v.ltValue(LAST_DATE));
export const side = v.picklist(SIDES);
export const line = v.pipe(v.array(v.string()), v.maxLength(MAX_PLIES));
export const judgement = v.picklist(['best', 'good', 'inaccuracy', 'mistake', 'blunder']);
export const merit = v.picklist(['book', 'great', 'brilliant']);
export const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** The fields of a review that tell the game's story. */
export const story = { summary: v.optional(v.string()), keyMoments: v.optional(v.array(count)) };
export const accuracy = v.object({ white: v.nullable(finite), black: v.nullable(finite) });
export const own = v.partial(
  v.object({ hasScore: v.boolean(), hasMark: v.boolean(), plies: count, hasReason: v.boolean() }),
);

const square = v.picklist(SQUARES);
const score = v.object({ type: v.picklist(['cp', 'mate']), value: scoreValue });
const timeControl = v.nullable(v.object({ baseMs: finite, incrementMs: finite }));

const explanationFields = v.object({
  reason: v.optional(v.string()),
  params: v.optional(v.record(v.string(), v.union([v.string(), finite]))),
  kind: v.picklist(['allowed', 'missed']),
  line,
  motifs: v.array(v.object({ name: v.string(), squares: v.array(square) })),
  mateIn: v.optional(count),
  material: v.optional(count),
  text: v.string(),
  arrows: v.array(v.object({ from: square, to: square })),
});

/** Earlier releases stored no `reason` and no `params`. */
export const explanation = v.pipe(
  explanationFields,
  v.transform((given) => given as Explanation),
);

/** Throws if the explanation's line cannot be played from this move. */
export function checkLine(given: Explanation, move: MoveNode, chess960: boolean): void {
  playOut(startOf(given, move).fen, given.line, chess960);
}

const playedGame = v.object({
  kind: v.literal('played'),
  side,
  opponent: v.optional(v.literal('friend')),
  guest: v.optional(v.object({ id: v.string(), name: v.string() })),
  character: v.optional(v.string()),
  givenPlies: v.optional(count),
  isRated: v.optional(v.boolean()),
  forfeit: v.optional(v.string()),
  startedAt: time,
  clocks: v.nullable(v.object({ white: finite, black: finite })),
});

const judgedMove = v.object({
  san: v.string(),
  score,
  best: v.object({ score, pv: line, pvSan: line }),
  judgement,
  explanation: v.optional(explanation),
  merit: v.optional(merit),
  chance: v.optional(chance),
  own: v.optional(own),
});

const studiedGame = v.object({
  kind: v.literal('studied'),
  bottom: side,
  review: v.nullable(v.object({ accuracy, moves: v.array(judgedMove), ...story })),
  original: v.optional(
    v.object({ sans: v.array(v.string()), tags: v.record(v.string(), v.string()) }),
  ),
});

/** The schema leaves out a game's moves, which the rules check. */
export const savedGame = v.object({
  id: v.string(),
  savedAt: time,
  content: v.variant('kind', [playedGame, studiedGame]),
});

const puzzle = v.object({
  gameId: v.string(),
  fen: v.string(),
  lastMove: v.string(),
  error: v.object({ uci: v.string(), san: v.string() }),
  reason: v.optional(v.string()),
  score,
  answers: v.pipe(
    v.array(
      v.pipe(
        line,
        v.check(({ length }) => length % 2 === 1),
      ),
    ),
    v.nonEmpty(),
  ),
  elo: v.optional(finite),
  motifs: v.optional(v.array(v.string())),
});

export const card = v.object({
  id: v.string(),
  puzzle: v.nullable(puzzle),
  slipAt: v.optional(time),
  schedule: v.optional(
    v.object({
      firstTried: time,
      lastTried: time,
      due: time,
      stability: v.pipe(finite, v.minValue(0.001)),
      difficulty: v.pipe(finite, v.minValue(1)),
      tries: count,
      lapses: finite,
    }),
  ),
});

export const bot = v.object({
  id: v.string(),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_BOT_NAME)),
  code: v.pipe(v.string(), v.maxLength(MAX_BOT_CODE)),
  rated: v.optional(
    v.object({
      ...v.partial(v.object({ rating: finite, low: finite, high: finite })).entries,
      games: count,
      codeHash: v.string(),
    }),
  ),
});

const level = v.pipe(v.number(), v.minValue(400), v.maxValue(3000));

export const result = v.object({ id: time, at: time, level, score: v.picklist([0, 0.5, 1]) });

const SETTINGS: Record<keyof Settings, v.GenericSchema> = {
  opponent: v.picklist(['engine', 'friend']),
  turnsBoard: v.boolean(),
  side: v.picklist([...SIDES, 'random']),
  elo: v.nullable(finite),
  character: v.nullable(v.string()),
  firstRating: level,
  isCoached: v.boolean(),
  timeControl,
  start: v.picklist(['standard', 'chess960', 'position']),
  givenStart: v.object({ fen: v.string(), chess960: v.boolean() }),
  theme: v.nullable(v.picklist(['light', 'dark'])),
  board: v.picklist(BOARDS),
  isMuted: v.boolean(),
  showsThought: v.boolean(),
  isAnalysing: v.boolean(),
  lines: finite,
  myNames: v.array(v.string()),
  isReviewing: v.boolean(),
  latestGames: v.nullable(finite),
  studyRating: v.nullable(v.pipe(level, v.integer())),
};

/** Leaves out a name that is unknown, and a value of the wrong kind. */
export function validSettings(values: Record<string, unknown>): Record<string, unknown> {
  const valid = Object.entries(SETTINGS).filter(([name, schema]) => v.is(schema, values[name]));
  return Object.fromEntries(valid.map(([name]) => [name, values[name]]));
}
