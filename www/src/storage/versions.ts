// Two versions of one game meet when two tabs have changed it, when a backup is restored, and when
// it is opened again. Each is split into "facts": a string for each move, tag and annotation. A
// version that has a fact which the other lacks is never lost.

import type { Score } from 'crosier';
import { Comment, knownTag, turnOf } from 'crosier/game';
import type { Game, GameMove } from 'crosier/rules';
import { fnv1a } from '../app/hash.js';
import { rules } from '../app/rules.js';
import { isSameOccasion, occasionOf, playedGameOf } from './identity.js';
import { type Content, pgnGameOf } from './saved.js';
import type { StudiedGame } from './studied-game.js';

/** An export adds these, and they say no more than the moves do. */
const DERIVED_TAGS = ['FEN', 'SetUp'];
/** Scores stay out of fingerprints, because the ids that are already stored were made without them. */
const SCORE_FACT = /^(\w+ )?(score|depth) [^"]*$/;
/** A game that is timed in UTC needs no local date or time. */
const LOCAL_TAG = /^(Date|EndTime) /;
const COMMAND = /\[%\w[^[\]]*\]/g;

/** Which version to keep. `base` is the one that the incoming version was made from. */
export function chooseVersion(
  stored: Content,
  incoming: Content,
  base?: Content,
): 'stored' | 'incoming' | 'both' {
  if (hasAllFactsOf(stored, incoming) || (base && hasAllFactsOf(base, personsPart(incoming))))
    return 'stored';
  if (hasAllFactsOf(incoming, stored) || (base && hasAllFactsOf(base, stored))) return 'incoming';
  if (hasAllFactsOf(stored, withoutReview(incoming))) return 'stored';
  return hasAllFactsOf(incoming, withoutReview(stored)) ? 'incoming' : 'both';
}

/** Whether a record is of this game and has all of its main line, whatever the annotations. */
export const isSameGame = (stored: Content, game: Game): boolean =>
  matchesOf(stored, game).length > 0;

/** Whether `copy` is this very game, with at most tags, variations, comments and a review added. */
export function isCopyOf(copy: Content, original: StudiedGame): boolean {
  if (copy.kind !== 'studied') return false;
  const hasTags = (match: Game) => {
    const known = tagFacts(match);
    return tagFacts(original.game).every(
      (fact) => known.includes(fact) || (match.tags.UTCTime && LOCAL_TAG.test(fact)),
    );
  };
  const untagged = { ...original, game: { ...original.game, tags: {} } };
  return matchesOf(copy, original.game).some(hasTags) && hasAllFactsOf(copy, untagged);
}

/**
 * Finds the id for an incoming game, and the user's copy if one is stored there. If that copy lacks
 * some of the game's moves or scores, the next id is tried.
 */
export async function findRecordId<Stored extends { content: Content }>(
  firstId: string,
  content: Content,
  read: (id: string) => Promise<Stored | undefined>,
): Promise<{ id: string; copy?: Stored }> {
  for (let number = 1; ; number++) {
    const id = number === 1 ? firstId : `${firstId}-${number}`;
    const copy = await read(id);
    if (!copy || hasMovesAndScoresOf(copy.content, content)) return { id, copy };
  }
}

/** A hash that is the same for the same game, however its PGN was laid out. Stored ids depend on it. */
export function fingerprint(content: Content): string {
  const facts = factsOf(content).filter((fact) => !SCORE_FACT.test(fact));
  return fnv1a(facts.join('\n'));
}

/** Those of a record's original and current main lines that match this game. */
function matchesOf(stored: Content, game: Game): Game[] {
  const lineOf = ({ startFen, moves }: Game) => `${startFen} ${moves.map(({ uci }) => uci)}`;
  return [playedGameOf(stored), pgnGameOf(stored)].filter(
    (own) => lineOf(own) === lineOf(game) && isSameOccasion(occasionOf(own), occasionOf(game)),
  );
}

/** What a review wrote is left out, since the next review replaces it. */
function hasMovesAndScoresOf(whole: Content, part: Content): boolean {
  const factsIn = (content: Content) => {
    const { startFen, moves } = pgnGameOf(content);
    // A move's own fact has no space, but that of an annotation has one.
    return lineFacts(startFen, moves).filter(
      (fact) => !fact.includes(' ') || SCORE_FACT.test(fact),
    );
  };
  const known = new Set(factsIn(whole));
  return factsIn(withoutReview(part)).every((fact) => known.has(fact));
}

function hasAllFactsOf(whole: Content, part: Content): boolean {
  const known = new Set(factsOf(whole));
  return factsOf(part).every((fact) => known.has(fact));
}

/** A game without the engine's last reply or a loss on time, which also happen in an unattended tab. */
function personsPart(content: Content): Content {
  if (content.kind === 'studied') return content;
  const { moves, side, ending, opponent } = content;
  if (ending?.reason === 'resignation' || ending?.reason === 'agreement') return content;
  const lastOwn = moves.findLastIndex(({ fen }) => opponent || turnOf(fen) !== side);
  return { ...content, moves: moves.slice(0, lastOwn + 1), ending: null };
}

/** Two reviews of one game differ in their scores, marks and better lines, and either will do. */
function withoutReview(content: Content): Content {
  if (content.kind === 'played' || !content.review) return content;
  const game = { ...content.game, chess960: rules.isChess960(content.game) };
  return { ...content, game: rules.internal.eraseReview(game, content.review.moves) };
}

function factsOf(content: Content): string[] {
  if (content.kind === 'played') {
    const { startFen, moves, ending, isRated } = content;
    const endings = ending ? [`${ending.result} by ${ending.reason} at ${moves.length}`] : [];
    return [
      startFen,
      ...lineFacts(startFen, moves),
      ...endings,
      ...(isRated === false ? ['helped'] : []),
    ];
  }
  const { game, review, original } = content;
  return [
    game.startFen,
    ...tagFacts(original ?? game),
    ...commentFacts(game.comment),
    ...lineFacts(game.startFen, game.moves),
    ...(review?.moves ?? []).map((_, ply) => `reviewed ${ply}`),
  ];
}

function tagFacts({ tags }: Pick<Game, 'tags'>): string[] {
  return Object.entries(tags)
    .filter(([name, value]) => !DERIVED_TAGS.includes(name) && value !== '*' && knownTag(value))
    .map(([name, value]) => `${name} "${value}"`)
    .sort();
}

/** A move is known by a hash of the moves that led to it, so a transposition is another move. */
function lineFacts(start: string, moves: GameMove[]): string[] {
  let before = start;
  return moves.flatMap(({ uci, commentBefore, comment, nags = [], clockMs, variations = [] }) => {
    const alternatives = variations.flatMap((line) => lineFacts(before, line));
    const key = fnv1a(before + uci);
    const marks = [...nags.map((nag) => `$${nag}`), ...(clockMs === undefined ? [] : ['clock'])];
    const notes = [...commentFacts(commentBefore), ...commentFacts(comment), ...marks];
    before = key;
    return [key, ...notes.map((note) => `${key} ${note}`), ...alternatives];
  });
}

/** All sentences of reviews count as the same fact, since two reviews word theirs differently. */
function commentFacts(comment = ''): string[] {
  if (!comment) return [];
  const commands = (comment.match(COMMAND) ?? []).map((text) =>
    text.replace(/^(\[%eval).*/s, '$1]'),
  );
  const { text, reason, score, depth } = new Comment(comment);
  const parts = [...commands.sort(), text, reason ? 'a reason' : ''];
  const written = parts
    .map((part) => part.trim().replace(/\s+/g, ' '))
    .flatMap((part) => (part ? `{${part}}` : []));
  return [...written, ...scoreFacts(score, depth)];
}

/** Scores are compared by value, since programs write them with more or fewer digits. */
function scoreFacts(score?: Score, depth?: string): string[] {
  if (!score) return [];
  return [`score ${score.type} ${score.value}`, ...(depth ? [`depth ${depth}`] : [])];
}
