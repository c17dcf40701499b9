// Opening files and pasted text. This tab keeps the last of them open, as a list.

import { effect, type Signal, signal } from '@preact/signals';
import { messageOf, titleOf } from '#internal';
import type { Backup } from '../model/backup.js';
import { type Listed, listGames, salvage } from '../model/reading.js';
import { dropFiles, keepFiles, readFiles } from '../services/files.js';
import { dismiss, notify } from '../services/notices.js';
import { go, recall, remember } from '../services/tab.js';
import { studyGame } from './studying.js';

/** No more files than this are named one by one. */
const NAMED = 3;

export type Source = File | string;

/** The games of one file, or of several that came together, and how far they have been searched. */
export interface OpenFile {
  name: string;
  sources: Source[];
  /** Absent if it is left to detection. */
  encoding?: string;
  games: Listed[];
  backups: Backup[];
  query: Signal<string>;
  pages: Signal<number>;
  /** The key of the sources, once they are stored. */
  storedAs: Signal<number | undefined>;
}

interface Note {
  name: string;
  storedAs?: number;
  encoding?: string;
  query: string;
  pages: number;
}

export const openFile = signal<OpenFile>();
export const isReading = signal(false);
/** From 0 to 1, while a backup is being checked. */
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
    // Among games of the person's own, it may be someone else's backup, so there the list asks.
    if (backups.length === 0 || (await (await import('./backups.js')).hasSavedGames())) return;
    await restoreOpenFile();
  });
}

export function openListed(listed: Listed): Promise<void> {
  return whileReading(() => studyListed(listed, `“${titleOf(listed.tags)}”`));
}

export async function restoreOpenFile(): Promise<void> {
  const [file, { restoreBackup }] = [openFile.value, await import('./backups.js')];
  for (const backup of file?.backups ?? []) if (!(await restoreBackup(backup))) return;
  if (openFile.value === file) closeFile();
}

export function chooseEncoding(encoding?: string): Promise<void> {
  return whileReading(async (isLatest) => {
    const before = openFile.value;
    const file = before && (await read(before.sources, encoding));
    if (file && isLatest()) openFile.value = { ...before, games: file.games, encoding };
  });
}

export function closeFile(): void {
  const key = openFile.value?.storedAs.value;
  if (key !== undefined) dropFiles(key);
  openFile.value = undefined;
}

/** Lists again what this tab had open before a reload. */
export async function reopenFile(): Promise<void> {
  const note = recall<Note>('file');
  if (note) await whileReading(() => reopen(note));
  effect(() => {
    const { name, storedAs, encoding, query, pages } = openFile.value ?? {};
    const search = { query: query?.value, pages: pages?.value };
    remember('file', name && { name, storedAs: storedAs?.value, encoding, ...search });
  });
}

/** Something that is opened later wins, however much sooner it is read. */
export async function whileReading(
  work: (isLatest: () => boolean) => Promise<unknown>,
): Promise<void> {
  const job = {};
  const isLatest = () => latestJob === job;
  [latestJob, isReading.value] = [job, true];
  dismiss('opening');
  try {
    await work(isLatest);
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

async function reopen(note: Note): Promise<void> {
  const sources = note.storedAs && (await readFiles(note.storedAs));
  if (!sources)
    return notify({ topic: 'opening', text: `${note.name} was not kept, so open it again.` });
  const file = await read(sources, note.encoding);
  if (!file || openFile.value) return;
  file.storedAs.value = note.storedAs;
  [file.query.value, file.pages.value] = [note.query, note.pages];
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
  const parts = [];
  const problems: string[] = [];
  const fail = (what: string) => (error: unknown) => {
    problems.push(`${what}: ${messageOf(error)}`);
  };
  for (const source of given) {
    const name = nameOf(source);
    const listing = listGames(source, encoding);
    const games = await listing.catch(() => {});
    // A backup may be too large to be listed, and still be restored.
    const mayHoldBackup = games || (await new Blob([source]).slice(0, 7).text()) === '[Event ';
    const backup =
      mayHoldBackup &&
      (await backupIn(source).catch(
        fail(
          games
            ? 'The games are listed, but their backup cannot be read'
            : `${name} cannot be restored`,
        ),
      ));
    if (games || backup) parts.push({ source, games: games ?? [], backup });
    else await listing.catch(fail(`${name} cannot be opened`));
  }
  if (problems.length > 0) notify({ topic: 'opening', text: problems.slice(0, NAMED).join('\n') });
  if (parts.length === 0) return;
  const sources = parts.map(({ source }) => source);
  return {
    name: sources.length > NAMED ? `${sources.length} files` : sources.map(nameOf).join(', '),
    sources,
    encoding,
    games: parts.flatMap(({ games }) => games),
    backups: parts.flatMap(({ backup }) => (backup ? [backup] : [])),
    query: signal(''),
    pages: signal(1),
    storedAs: signal(),
  };
}

async function backupIn(source: Source): Promise<Backup | undefined> {
  // Its code is not worth a download for a pasted game or position.
  if (typeof source === 'string' && !source.includes('%crosier')) return;
  const { readBackup } = await import('../model/backup.js');
  try {
    return await readBackup(new Blob([source]), (share) => {
      readingProgress.value = share;
    });
  } finally {
    readingProgress.value = undefined;
  }
}

const nameOf = (source: Source) => (typeof source === 'string' ? 'The pasted text' : source.name);
