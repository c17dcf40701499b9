// Plays a match in batches that are kept on disk, so that a stopped one goes on.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { loadRules } from 'crosier/rules';
import { say } from '../../../scripts/lib/shell.js';
import { NATIVE, path, scratchFolder } from '../../support/programs.js';
import { sum } from '../support.js';
import { commandOf, outputOfLong, quoted } from './programs.js';

const BATCHES = path('target/figures');
/** The cores idle while a batch's last game ends, so a batch is long beside one game. */
const PAIRS_PER_BOARD = 10;
export const TEST_BOOK = 'books/uho_tests_40000.epd';
export const ADJUDICATION = ['--resign=600', '--draw=10'];

/**
 * Plays `games` games, or the share of them that the options ask for. The sides are called `first`
 * and `second`. With no book, each game begins at the start position.
 */
export async function playMatch({ first, second, games, book, threads = 1, flags }, options) {
  const boards = Math.max(1, Math.floor(availableParallelism() / threads));
  const command = [
    ...Object.entries({ first, second }).map(([side, one]) => `${side}=${quoted(commandOf(one))}`),
    `--concurrency=${boards}`,
    '--option=Hash=16',
    `--first-option=Threads=${threads}`,
    ...flags,
  ];
  const openings = book && readFileSync(options.data(book), 'utf8').split('\n');
  const pairs = options.scaled(games / 2);
  const batches = [];
  for (let start = 0; start < pairs; start += PAIRS_PER_BOARD * boards) {
    const end = Math.min(start + PAIRS_PER_BOARD * boards, pairs);
    say(`Games ${2 * start + 1} to ${2 * end} of ${2 * pairs}`);
    const ownBook = book ? [extname(book), openings.slice(start, end).join('\n')] : ['.pgn', '*'];
    const batch = { command, start, games: 2 * (end - start), book: ownBook };
    batches.push(storedOrPlayed(batch, options.processor));
  }
  return totalOf(batches);
}

function storedOrPlayed(batch, processor) {
  // The games of another build must not count.
  const hash = createHash('sha256').update(JSON.stringify(batch));
  for (const engine of [NATIVE, path('web/dist/crosier.wasm')]) hash.update(readFileSync(engine));
  const file = join(BATCHES, `${hash.digest('hex')}.json`);
  if (!existsSync(file)) {
    mkdirSync(BATCHES, { recursive: true });
    writeFileSync(`${file}.part`, JSON.stringify({ ...play(batch), processor }), { flush: true });
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

function play({ command, games, book: [extension, openings] }) {
  const folder = scratchFolder();
  const [book, pgn] = [`book${extension}`, 'games.pgn'].map((name) => join(folder, name));
  writeFileSync(book, openings);
  const files = [`--book=${book}`, `--pgn=${pgn}`];
  const summary = outputOfLong([NATIVE, 'match', ...command, `--games=${games}`, ...files]);
  // A match that is interrupted still prints a summary.
  if (!summary.includes(`Games: ${games} `)) throw new Error(`the match ended early:\n${summary}`);
  return { summary, pgn: readFileSync(pgn, 'utf8') };
}

async function totalOf(batches) {
  const summaries = batches.map(({ summary }) => summary).join('\n');
  const total = (line, group = 1) =>
    sum([...summaries.matchAll(line)].map((found) => Number(found[group])));
  const results = [1, 2, 3].map((group) => total(/^Games: \d+ \(\+(\d+) =(\d+) -(\d+)/gm, group));
  const rules = await loadRules();
  const games = [];
  for await (const listed of rules.readPgn(batches.map(({ pgn }) => pgn).join('\n'))) {
    games.push({ tags: listed.tags, moves: listed.read().moves });
  }
  return {
    games,
    /** The first side's wins, draws and losses. */
    results,
    score: (results[0] + results[1] / 2) / sum(results),
    /** How many pairs of games gave the first side 0, ½, 1, 1½ and 2 points. */
    pairs: [1, 2, 3, 4, 5].map((group) => total(/\[(\d+), (\d+), (\d+), (\d+), (\d+)\]/g, group)),
    forfeits: [/^Lost .* by first: (\d+)/gm, /^Lost .* by second: (\d+)/gm].map((line) =>
      total(line),
    ),
    processor: [...new Set(batches.map(({ processor }) => processor))].join(', '),
  };
}

/** A game's PGN gives the position after each move. */
export const isWhites = ({ fen }) => fen.includes(' b ');
