// The files that tabs have open, kept so that a reload can list them again. The user still has
// the originals, so no failure here is worth a notice.

import { connect } from './database.js';

/** A tab that closes cannot clear up, so only this many of the latest are kept. */
const KEPT = 3;

/** Stores the files, and returns their key. */
export async function keepFiles(files: (File | string)[]): Promise<number | undefined> {
  try {
    const database = await connect();
    const outdated = (await database.getAllKeys('files')).toReversed().slice(KEPT - 1);
    await Promise.all(outdated.map(dropFiles));
    return await database.add('files', files);
  } catch {}
}

export async function readFiles(key: number): Promise<(File | string)[] | undefined> {
  try {
    return await (await connect()).get('files', key);
  } catch {}
}

export async function dropFiles(key: number): Promise<void> {
  try {
    await (await connect()).delete('files', key);
  } catch {}
}
