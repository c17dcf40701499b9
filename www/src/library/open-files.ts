// Opening files and pasted text. This tab keeps the last of them open, as a list.

import { effect, type Signal, signal } from '@preact/signals';
import { messageOf, titleOf } from 'crosier/game';
import { studyGame } from '../analysis/index.js';
import { whileBusy } from '../app/busy.js';
import { dismiss, notify } from '../app/notices.js';
import { type Listed, listGames, salvage } from '../app/reading.js';
import { go, recall, remember } from '../app/tab.js';
import type { Backup, IncompleteBackupError } from '../storage/backup-part.js';
import { dropFiles, keepFiles, readFiles } from '../storage/files.js';

/** At most this many files, or problems, are named one by one. */
const NAMED = 3;

export type Source = File | string;

/** The games of one file, or of several that were opened together, and the state of their search box. */
export interface OpenFile {
  name: string;
  sources: Source[];
  /** The encoding that the user has chosen. Without one, it is detected. */
  encoding?: string;
  games: Listed[];
  backups: Backup[];
  /** The games that were opened along with the backups, and are in none of them. */
  others: Listed[];
  query: Signal<string>;
  pages: Signal<number>;
  /** The key of the sources in the database, once they are stored. */
  storedAs: Signal<number | undefined>;
}

/** What one file or pasted text holds. */
interface Reading extends Pick<OpenFile, 'games' | 'others'> {
  source: Source;
  backup?: Backup;
  problem?: string;
  /** What can still be restored of an incomplete backup. */
  remains?: Backup;
}

interface TabState {
  name: string;
  storedAs?: number;
  encoding?: string;
  query: string;
  pages: number;
}

export const openFile = signal<OpenFile>();
export const isReading = signal(false);
/** The progress of checking a backup, from 0 to 1. */
export const readingProgress = signal<number>();
let latestJob: object | undefined;

export function openSources(sources: Source[]): Promise<void> {
  return whileReading(async (isLatest) => {
    const file = await read(sources);
    if (!file || !isLatest()) return;
    const { games, backups } = file;
    if (backups.length === 0 && games.length === 1) {
      const isOpen = await studyListed(games[0], file.name);
      // A file of one game is listed too, where its encoding can be chosen.
      if (isOpen && sources[0] instanceof File) show(file);
      return;
    }
    show(file);
    go('games');
    if (backups.length > 0) await (await import('./restoring.js')).restoreIfEmpty();
  });
}

export function openListed(listed: Listed): Promise<void> {
  return whileReading(() => studyListed(listed, `“${titleOf(listed.tags)}”`));
}

export function chooseEncoding(encoding?: string): Promise<void> {
  return whileReading(async (isLatest) => {
    const before = openFile.value;
    const file = before && (await read(before.sources, encoding));
    if (!file || !isLatest()) return;
    const { games, backups, others } = file;
    openFile.value = { ...before, games, backups, others, encoding };
  });
}

export function closeFile(): void {
  const key = openFile.value?.storedAs.value;
  if (key !== undefined) dropFiles(key);
  openFile.value = undefined;
}

/** Lists again what this tab had open before a reload. */
export async function reopenFile(): Promise<void> {
  const tabState = recall<TabState>('file');
  if (tabState) await whileReading(() => reopen(tabState));
  effect(() => {
    const { name, storedAs, encoding, query, pages } = openFile.value ?? {};
    const search = { query: query?.value, pages: pages?.value };
    remember('file', name && { name, storedAs: storedAs?.value, encoding, ...search });
  });
}

/** Runs work that opens something. `isLatest` turns false once something else is opened, which then wins. */
export async function whileReading(
  work: (isLatest: () => boolean) => Promise<unknown>,
): Promise<void> {
  const job = {};
  const isLatest = () => latestJob === job;
  latestJob = job;
  isReading.value = true;
  dismiss('opening');
  try {
    await whileBusy(() => work(isLatest));
  } finally {
    if (isLatest()) isReading.value = false;
  }
}

async function studyListed(listed: Listed, name: string): Promise<boolean> {
  try {
    await studyGame(listed.read());
    return true;
  } catch (error) {
    const partial = salvage(error);
    const action = partial && { label: 'Open the moves before it', run: () => studyGame(partial) };
    notify({ topic: 'opening', text: `${name} cannot be opened: ${messageOf(error)}`, action });
    return false;
  }
}

async function reopen(tabState: TabState): Promise<void> {
  const sources = tabState.storedAs && (await readFiles(tabState.storedAs));
  if (!sources)
    return notify({ topic: 'opening', text: `${tabState.name} was not kept, so open it again.` });
  const file = await read(sources, tabState.encoding);
  if (!file || openFile.value) return;
  file.storedAs.value = tabState.storedAs;
  file.query.value = tabState.query;
  file.pages.value = tabState.pages;
  openFile.value = file;
}

async function show(file: OpenFile): Promise<void> {
  closeFile();
  for (const list of ['games-scroll', 'file-scroll']) remember(list, 0);
  openFile.value = file;
  file.storedAs.value = await keepFiles(file.sources);
}

/** A source that cannot be read gets a notice, and spoils no other. */
async function read(given: Source[], encoding?: string): Promise<OpenFile | undefined> {
  const readings: Reading[] = [];
  for (const source of given) readings.push(await readSource(source, encoding));
  tellProblems(readings);
  const parts = readings.filter(({ games, backup }) => games.length > 0 || backup);
  if (parts.length === 0) return;
  const sources = parts.map(({ source }) => source);
  return {
    name: sources.length > NAMED ? `${sources.length} files` : sources.map(nameOf).join(', '),
    sources,
    encoding,
    games: parts.flatMap(({ games }) => games),
    backups: parts.flatMap(({ backup }) => backup ?? []),
    others: parts.flatMap(({ others }) => others),
    query: signal(''),
    pages: signal(1),
    storedAs: signal(),
  };
}

async function readSource(source: Source, encoding?: string): Promise<Reading> {
  const reading: Reading = { source, games: [], others: [] };
  const fail = (what: string) => (error: unknown) => {
    reading.problem = `${what}: ${messageOf(error)}`;
    return [];
  };
  const name = nameOf(source);
  reading.games = await listGames(source, encoding).catch(fail(`${name} cannot be opened`));
  reading.others = reading.games;
  const isListed = reading.games.length > 0;
  // The code for backups is not worth a download for a pasted game or position.
  if (typeof source === 'string' && !/^%/m.test(source)) return reading;
  try {
    const { findBackup } = await import('./restoring.js');
    reading.backup = await findBackup(
      source instanceof Blob ? source : new Blob([source]),
      isListed,
    );
  } catch (error) {
    const what = isListed
      ? 'The games are listed, but their backup cannot be read'
      : `${name} cannot be restored`;
    fail(what)(error);
    reading.remains = (error as Partial<IncompleteBackupError>).remains;
  }
  if (!reading.backup) return reading;
  const { appended } = reading.backup;
  reading.problem = undefined;
  reading.others = appended
    ? await listGames(appended, encoding).catch(fail('What follows the backup cannot be opened'))
    : [];
  return reading;
}

function tellProblems(readings: Reading[]): void {
  const problems = readings.flatMap(({ problem }) => problem ?? []);
  if (problems.length === 0) return;
  const remains = readings.flatMap((reading) => reading.remains ?? []);
  const run = async () => (await import('./restoring.js')).restoreBackups(remains);
  const action = remains.length > 0 ? { label: 'Restore what it has', run } : undefined;
  notify({ topic: 'opening', text: problems.slice(0, NAMED).join('\n'), action });
}

const nameOf = (source: Source) => (typeof source === 'string' ? 'The pasted text' : source.name);
