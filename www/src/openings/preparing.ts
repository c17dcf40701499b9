// The state that the explorer, the page of the repertoire and the drill share, and what changes it.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type MoveNode, START_FEN } from 'crosier/game';
import type { Game, Side } from 'crosier/rules';
import { startBlankStudy, studying } from '../analysis/index.js';
import { openingEngine } from '../app/engines.js';
import { SIDES } from '../app/fen.js';
import { notify, report } from '../app/notices.js';
import { go, remembered } from '../app/tab.js';
import { counted } from '../app/words.js';
import { myGames } from '../library/index.js';
import { myLevel } from '../play/index.js';
import { nodesFrom, Repertoire } from '../storage/repertoire.js';
import { editRepertoire, repertoires } from '../storage/repertoires.js';
import { settings } from '../storage/settings.js';
import { readLines, withGames } from './additions.js';
import { Adviser } from './adviser.js';
import { type Coverage, coverageOf } from './coverage.js';
import { departureFinder } from './departure.js';

const TOPIC = 'repertoire';
/** Only this many of the latest games with each colour are held against its repertoire. */
const FOLLOWED_GAMES = 50;

export const adviser = new Adviser(openingEngine);
export const isExploring = remembered('exploring', false);
/** The move up to which the coverage is given. */
export const coveredMove = remembered('covered-move', 5);

/** The rating of the people whom the user prepares for. */
export const studyRating = computed(
  () => settings.studyRating.value ?? Math.round(myLevel.value / 100) * 100,
);

/** A side's coverage stays until the next one has been worked out, so `of` may be an older repertoire. */
export const coverages = signal<Partial<Record<Side, Coverage & { of: Repertoire }>>>({});

/** The user's latest games, each with the place where it left the repertoire of their colour. */
export const departures = computed(() =>
  SIDES.flatMap((side) => {
    const repertoire = repertoires.value?.[side];
    if (!repertoire || repertoire.isEmpty) return [];
    const find = departureFinder(repertoire);
    const games = myGames.value?.filter((game) => game.side === side).slice(0, FOLLOWED_GAMES);
    return (games ?? []).flatMap((game) => {
      const departure = find(game.keyHashes.split(' '));
      return departure ? { ...departure, game } : [];
    });
  }),
);

/** Runs the engine's work until the returned function is called. */
export function whileWanted(work: (signal: AbortSignal) => Promise<unknown>): () => void {
  const stopper = new AbortController();
  untracked(() => work(stopper.signal)).catch(
    (error) => stopper.signal.aborted || report('The engine failed')(error),
  );
  return () => stopper.abort();
}

/** Keeps `coverages` up to date. Returns a function that stops it. */
export function watchCoverage(): () => void {
  return effect(() => {
    const all = Object.values(repertoires.value ?? {}).filter(({ isEmpty }) => !isEmpty);
    const elo = studyRating.value;
    return whileWanted(async (signal) => {
      for (const of of all) {
        const coverage = await coverageOf(of, (node) => adviser.chances(node, { elo, signal }));
        if (!signal.aborted)
          coverages.value = { ...coverages.value, [of.side]: { ...coverage, of } };
      }
    });
  });
}

/** Keeps a move of an analysis, and those that lead to it. */
export async function keepLine(repertoire: Repertoire, node: MoveNode): Promise<void> {
  const [start, ...moves] = node.path.map(({ move }) => move);
  const onFailure = report('The move cannot be kept', TOPIC);
  await add(repertoire, [{ tags: {}, startFen: start.fen, moves }]).catch(onFailure);
}

export async function importLines(repertoire: Repertoire, file: Blob): Promise<void> {
  const onFailure = report('Nothing was imported', TOPIC);
  try {
    const added = await add(repertoire, await readLines(file));
    const text = added ? `Imported ${counted(added, 'move')}.` : 'All its moves were here already.';
    notify({ topic: TOPIC, text, isNews: true });
  } catch (error) {
    onFailure(error);
  }
}

/** Drops these moves of a position, with what follows them, and offers to bring them back. */
export function dropMoves(
  { side, game }: Repertoire,
  fen: string,
  moves: MoveNode[],
): Promise<void> {
  const text = `Dropped ${moves.map(({ move }) => move.san).join(', ')} from your repertoire, with what follows.`;
  const run = () => editRepertoire(side, (own) => own.merge(game));
  notify({ topic: TOPIC, text, isNews: true, action: { label: 'Undo', run } });
  return editRepertoire(side, (own) => {
    for (const { move } of moves) own.drop(fen, move.uci);
  });
}

/** Shows the position after these moves in the explorer. It adds no moves to somebody's game. */
export function explore(side: Side, moves: readonly string[]): void {
  const { tags = {}, root, chess960, review } = studying.value?.study ?? {};
  const isScratch = root?.fen === START_FEN && !chess960 && !review?.value;
  if (!isScratch || tags.White || tags.Black || tags.Event) startBlankStudy();
  const study = studying.value?.study;
  if (!study) return;
  batch(() => {
    study.cursor.value = study.root;
    for (const move of moves) study.play(move);
    study.bottom.value = side;
    isExploring.value = true;
  });
  go('analyse');
}

/** Returns the number of moves that are new. */
async function add(repertoire: Repertoire, games: Game[]): Promise<number> {
  const grown = withGames(repertoire, games);
  await editRepertoire(repertoire.side, (own) => own.merge(grown));
  const sizeOf = ({ root }: Repertoire) => nodesFrom(root).length;
  return sizeOf(new Repertoire(repertoire.side, grown)) - sizeOf(repertoire);
}
