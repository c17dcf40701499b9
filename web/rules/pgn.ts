import { isChess960Game, PgnFile, readGame, writeGame } from '#wasm/rules';
import { type ApiError, checkOptions, checkText, toError } from '../common/input.js';
import { withTags } from '../common/tags.js';
import type { Game, GameState, ReadGame, Tags } from '../common/types.js';
import { callRust } from './call.js';
import { toUtf8 } from './text.js';

/** Reading pauses after this long, so that the page can draw. */
const SLICE_MS = 20;

type TagList = [string, string][];
type RustGame = Omit<ReadGame, 'tags'> & { tags: TagList };

export async function* readPgn(
  source: string | Uint8Array | Blob,
  options: { encoding?: string } = {},
): AsyncGenerator<{ tags: Tags; read(): ReadGame }> {
  checkOptions('readPgn', options, ['encoding']);
  const file = new PgnFile(await toUtf8(source, options.encoding));
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    for (let next = file.nextGame(); next; next = file.nextGame()) {
      const { tags, text, line }: { tags: TagList; text: string; line: number } = next;
      yield { tags: Object.fromEntries(tags), read: () => read(text, line) };
      if (performance.now() > sliceEnd) {
        await new Promise((resume) => setTimeout(resume));
        sliceEnd = performance.now() + SLICE_MS;
      }
    }
  } finally {
    file.free();
  }
}

function read(text: string, line: number): ReadGame {
  try {
    return withTagsByName(readGame(text, line));
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { partial, ...details } = thrown as Omit<ApiError, 'partial'> & { partial?: RustGame };
    throw toError({ ...details, partial: partial && withTagsByName(partial) });
  }
}

function withTagsByName(game: RustGame): ReadGame {
  return { ...game, tags: Object.fromEntries(game.tags) };
}

export function writePgn(given: Game | GameState, options?: { unlimited?: boolean }): string {
  const game = withTags(given);
  const tags = Object.entries(game?.tags ?? {});
  return callRust(() => writeGame({ ...game, tags }, Boolean(options?.unlimited)));
}

export function isChess960({ tags, startFen, chess960 }: Game): boolean {
  const fen = checkText('bad-fen', 'the FEN', startFen);
  return chess960 ?? callRust(() => isChess960Game(Object.entries(tags ?? {}), fen));
}
