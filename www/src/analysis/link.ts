// Positions and games in a URL's fragment, which no server sees. `docs/site.md` gives the format.

import type { Side } from 'crosier/rules';
import { pack, unpack } from '../app/packing.js';
import { gameFrom, readFen, type Start } from '../app/reading.js';
import { unreviewedGame } from '../storage/studied-game.js';
import { readPgnStudy, readStudy, type Shared, writeStudy } from './sharing.js';
import type { Study } from './study.js';

const VERSION = '2';
const MAX_BYTES = 2 ** 21;
/** The reader of a link's `game` field, for each version of the format. */
const READERS = new Map([
  ['1', readPgnStudy],
  [VERSION, readStudy],
]);
/** The punctuation that sticks to a link when it is copied out of a sentence. */
const PUNCTUATION = /[^\w-]{1,8}$/;

export function positionLink({ fen, chess960 }: Start, bottom: Side): string {
  const options = `${chess960 ? '&variant=chess960' : ''}${bottom === 'black' ? '&side=black' : ''}`;
  return `#v=${VERSION}${options}&fen=${fen.replaceAll(' ', '_')}`;
}

/** A review makes a link many times as long, so it is left out unless it is asked for. */
export async function gameLink(study: Study, { withReview = false } = {}): Promise<string> {
  const { stored, place } = withReview ? study : study.unreviewed;
  return packed('game', { content: stored, place });
}

export async function lessonLink(study: Study): Promise<string> {
  return packed('lesson', { content: study.unreviewed.stored, place: [] });
}

async function packed(field: string, shared: Shared): Promise<string> {
  return `#v=${VERSION}&${field}=${await pack(writeStudy(shared), MAX_BYTES)}`;
}

/** Throws, with the cause, if the link is damaged. */
export async function readLink(fragment: string): Promise<Shared & { isLesson?: boolean }> {
  const fields = new URLSearchParams(fragment.slice(1));
  const field = (name: string) => fields.get(name)?.replace(PUNCTUATION, '');
  const read = READERS.get(field('v') ?? '');
  const fen = field('fen');
  if (!read) throw new Error('it is damaged, or from a later version');
  const lesson = field('lesson');
  if (lesson !== undefined)
    return { ...(await read(await unpack(lesson, MAX_BYTES))), isLesson: true };
  if (fen === undefined) return read(await unpack(field('game') ?? '', MAX_BYTES));
  // A shortened FEN would pass for another position.
  if (fen.split('_').length !== 6) throw new Error('it is damaged or cut short');
  const game = gameFrom(readFen(fen.replaceAll('_', ' '), field('variant') === 'chess960'));
  const bottom = field('side') === 'black' ? 'black' : 'white';
  return { content: unreviewedGame(game, bottom), place: [] };
}
