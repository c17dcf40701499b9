import { PgnFile, readGame, writeGame } from '#wasm/rules';
import { callRust } from './call.js';
import { toText } from './text.js';
import type { Game, Tags } from './types.js';

/** How long a page may be kept from drawing. */
const SLICE_MS = 20;

type TagList = [string, string][];

export async function* readPgn(
  source: string | Uint8Array | Blob,
  { encoding }: { encoding?: string } = {},
): AsyncGenerator<{ tags: Tags; read(): Game }> {
  const file = new PgnFile(new TextEncoder().encode(await toText(source, encoding)));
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

function read(text: string, line: number): Game {
  const game = callRust(() => readGame(text, line));
  return { ...game, tags: Object.fromEntries(game.tags) };
}

export function writePgn(game: Game): string {
  return callRust(() => writeGame({ ...game, tags: Object.entries(game?.tags ?? {}) }));
}
