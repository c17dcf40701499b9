import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readCase } from '../../../tests/support/programs.js';
import { seeded } from '../../../tests/support/random.js';
import { pgnBackup } from '../../../tests/support/storage.js';
import { inBatches } from '../app/batches.ts';
import { readBackup, writeBackup } from './backup.ts';
import { readPgnBackup } from './pgn-backup.ts';
import '../../../tests/support/studies.js';

const { games, pgn, parts } = pgnBackup(25, { comment: 'Déjà vu', settings: { isMuted: true } });

const { cards } = readCase('site/storage-3.json').stores;

const whole = { games, cards, settings: { isMuted: true } };

const written = Buffer.from(await (await writeBackup([whole])).arrayBuffer());

/** Absent if the file is refused, or is taken for no backup. */
async function contentsOf(read, file) {
  const backup = await read(new Blob([file])).catch(() => {});
  if (!backup) return;
  const contents = { games: [], cards: [] };
  for await (const { games: some, cards: all = [], settings } of backup.parts()) {
    contents.games.push(...some);
    contents.cards.push(...all);
    if (settings) contents.settings = settings;
  }
  return contents;
}

/** What a disk, a download or an editor may do to a list of bytes, lines or parts. */
function damaged(items, below, change) {
  const at = below(items.length);
  const span = items.slice(at, at + 1 + below([1, 10, items.length][below(3)]));
  return [
    () => items.with(at, change(items[at])),
    () => items.toSpliced(at, span.length),
    () => items.toSpliced(below(items.length), 0, ...span),
    () => items.toSpliced(below(items.length), span.length, ...span),
    () => items.slice(0, at),
    () => items.slice(at),
  ][below(6)]();
}

function damagedBytes(bytes, below) {
  return Buffer.from(damaged([...bytes], below, (byte) => byte ^ (1 + below(255))));
}

async function assertWholeOrRefused(read, expected, damage) {
  const below = seeded(5);
  let refused = 0;
  for (let run = 0; run < 300; run++) {
    const contents = await contentsOf(read, damage(below));
    if (!contents) refused++;
    // A part that is there twice is merged with itself, and the order does not matter.
    const records = [...new Set(contents?.games.map((game) => JSON.stringify(game)))];
    const kept = records.map((record) => JSON.parse(record)).sort((a, b) => a.savedAt - b.savedAt);
    if (contents) assert.deepEqual({ ...contents, games: kept }, expected, `run ${run}`);
  }
  assert.ok(refused > 100, `only ${refused} were refused`);
}

test('a backup that is damaged at random is whole or refused', async () => {
  assert.deepEqual(await contentsOf(readBackup, written), whole);
  await assertWholeOrRefused(readBackup, whole, (below) => damagedBytes(written, below));
});

test('so is one of version 1', async () => {
  const [file, expected] = [pgn + parts.join(''), { ...whole, cards: [] }];
  assert.deepEqual(await contentsOf(readPgnBackup, file), expected);
  await assertWholeOrRefused(readPgnBackup, expected, (below) =>
    [
      () => damagedBytes(Buffer.from(file), below),
      () => damaged(file.split('\n'), below, (line) => line.slice(1)).join('\n'),
      () => pgn + damaged(parts, below, (part) => part.toUpperCase()).join(''),
    ][below(3)](),
  );
});

test('a backup that has lost any line, and been packed again, is refused', async () => {
  const lines = gunzipSync(written).toString().trim().split('\n');
  for (const lost of lines.keys()) {
    const file = gzipSync(lines.toSpliced(lost, 1).join('\n'));
    assert.equal(await contentsOf(readBackup, file), undefined, lines[lost]);
  }
});

test('a record of over 64 MiB is neither written nor unpacked', async () => {
  const settings = { myNames: ['x'.repeat(64 * 2 ** 20)] };
  await assert.rejects(writeBackup([{ games: [], settings }]), /too large/);
  const bomb = gzipSync(`{"format":"crosier-backup","version":2}\n${' '.repeat(65 * 2 ** 20)}`, {
    level: 1,
  });
  await assert.rejects(readBackup(new Blob([bomb])), /too large/);
});

test('version 1 is read in pieces of any size, twice in one file, and from no plain PGN', async () => {
  const [file, below] = [pgn + parts.join(''), seeded(3)];
  for (let run = 0; run < 20; run++) {
    const pieces = inBatches([...`\ufeff${file}`], 1 + below(200));
    const backup = await readPgnBackup(new Blob(pieces.map((piece) => piece.join(''))));
    assert.deepEqual([backup.gameCount, backup.appended], [25, undefined]);
  }
  const twice = await readPgnBackup(new Blob([file, file, '1. d4 { é } *']));
  assert.deepEqual([twice.gameCount, await twice.appended.text()], [50, '1. d4 { é } *']);
  assert.equal(await readPgnBackup(new Blob([`% A note\n${pgn}`])), undefined);
});
