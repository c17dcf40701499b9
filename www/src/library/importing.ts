// Adding many games to the saved ones, from the open file or from another site.

import { messageOf, titleOf } from 'crosier/game';
import { type Job, runJob } from '../app/job.js';
import { dismiss, notify, report } from '../app/notices.js';
import { type Listed, listGames } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { counted } from '../app/words.js';
import { dateOf } from '../storage/entry.js';
import { addRecords } from '../storage/records.js';
import type { Saved } from '../storage/saved.js';
import { addGames } from '../storage/store.js';
import { type StudiedGame, unreviewedGame } from '../storage/studied-game.js';
import { fingerprint, isCopyOf } from '../storage/versions.js';
import { profileIn, type Site, userNameIn } from './addresses.js';
import { addMyName } from './my-names.js';
import { closeFile, type OpenFile, openFile } from './open-files.js';
import { fetchGames } from './sites.js';

/** Games are read for this long, and then written in one transaction. */
const SLICE_MS = 40;
const TOPIC = 'import';

type Imported = Omit<Saved<StudiedGame>, 'revision'>;
type IsSameGame = (stored: Saved, game: Imported) => boolean;

interface Tally {
  added: number;
  known: number;
  variants: number;
  faults: string[];
}

export async function importListed(file: OpenFile, games: Listed[]): Promise<void> {
  const isCopy: IsSameGame = (stored, { content }) => isCopyOf(stored.content, content);
  await runImport('Importing', games.length, async (job, tally) => {
    await add(games, isCopy, job, tally);
    // The file stays open if any game was left out, since its list shows each game's fault.
    const isAllImported = tally.added + tally.known === file.games.length;
    if (isAllImported && openFile.value?.sources === file.sources) closeFile();
  });
}

interface FetchRequest {
  /** The site to fetch from, unless `player` is the address of a profile on the other one. */
  site: Site;
  player: string;
  max: number;
  /** Whether the player is the user. */
  isMine: boolean;
}

export async function importFrom({
  site: chosen,
  player,
  max,
  isMine,
}: FetchRequest): Promise<void> {
  const site = profileIn(player)?.site ?? chosen;
  const label = `Fetching from ${site}`;
  const fetchAll = (name: string) =>
    runImport(label, max, async (job, tally) => {
      const onWait = (isWaiting: boolean) => {
        job.label.value = isWaiting ? `${site} asks for a minute's pause` : label;
      };
      for await (const pgn of fetchGames(site, name, max, { signal: job.stopper.signal, onWait })) {
        const games = await listGames(pgn);
        if (isMine && job.done.value === 0) addMyName(asPlayersSpell(name, games));
        // Any saved copy counts as the same game, even if the site's annotations have changed.
        await add(games, () => true, job, tally);
      }
    });
  try {
    await fetchAll(userNameIn(player));
  } catch (error) {
    report('No games were fetched', TOPIC)(error);
  }
}

/** The name as the games spell it, since the sites accept it in upper or lower case. */
function asPlayersSpell(name: string, [{ tags }]: Listed[]): string {
  return [tags.White, tags.Black].find((one) => one?.toLowerCase() === name.toLowerCase()) ?? name;
}

/** Runs an import as a job, and reports what was added, even if the job is stopped or fails. */
async function runImport(
  label: string,
  total: number,
  work: (job: Job, tally: Tally) => Promise<void>,
): Promise<void> {
  dismiss(TOPIC);
  await runJob(label, total, async (job) => {
    const tally: Tally = { added: 0, known: 0, variants: 0, faults: [] };
    const failure = await work(job, tally).catch(
      (error) => `${label} failed: ${messageOf(error)}.`,
    );
    const isStopped = job.stopper.signal.aborted;
    const cutShort = isStopped ? `${label} was stopped.` : failure;
    const text = [cutShort, (!cutShort || job.done.value > 0) && describe(tally)]
      .filter(Boolean)
      .join(' ');
    notify({ topic: TOPIC, text, isNews: isStopped || !failure });
  });
}

async function add(games: Listed[], isSame: IsSameGame, job: Job, tally: Tally): Promise<void> {
  const now = Date.now();
  for (let next = 0; next < games.length && !job.stopper.signal.aborted; ) {
    const batch: Imported[] = [];
    const first = next;
    const end = performance.now() + SLICE_MS;
    do {
      try {
        const game = games[next].read();
        const content = unreviewedGame(game);
        // The list is in order of `savedAt`. Where dates do not tell, a file's later games are newer.
        const savedAt = Math.min(dateOf(game.tags) ?? now, now) - (games.length - next);
        batch.push({ id: fingerprint(content), savedAt, content });
      } catch (error) {
        if (!rules.internal.knowsVariant(games[next].tags)) tally.variants++;
        else tally.faults.push(`“${titleOf(games[next].tags)}” (${messageOf(error)})`);
      }
    } while (++next < games.length && performance.now() < end);
    const added = await addGames(() => addRecords(batch, isSame));
    tally.added += added.length;
    tally.known += batch.length - added.length;
    job.done.value += next - first;
  }
}

function describe({ added, known, variants, faults }: Tally): string {
  return [
    added + known + variants + faults.length === 0
      ? 'No games were found.'
      : `Added ${counted(added, 'game')}.`,
    known > 0 && `You had ${counted(known, 'game')} already.`,
    variants > 0 && `Left out ${counted(variants, 'game')} of other variants.`,
    faults.length > 0 &&
      `Left out ${counted(faults.length, 'faulty game')}${faults.length > 1 ? ', such as' : ':'} ${faults[0]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
