// The stored bots, with this tab's unsaved changes laid over them. All tabs are told of each change.

import { batch, computed, signal } from '@preact/signals';
import { hear, tellOtherTabs } from '../app/channel.js';
import { remembered } from '../app/tab.js';
import { type Bot, otherVersion } from './bot.js';
import { attempt, connect, transact } from './database.js';
import { askToPersist } from './persistence.js';
import { enqueue } from './records.js';

/** A change that is not on disk yet, and the code that it was made from. */
interface Draft {
  bot: Bot;
  base?: string;
}

const stored = signal<Bot[]>([]);
/** Drafts outlast a reload, which may come before the disk has taken the last keystroke. */
const drafts = remembered<Draft[]>('bot-drafts', []);
let loading: Promise<void> | undefined;

/** The user's bots, by name. It is empty until `loadBots` has been called. */
export const bots = computed(() => {
  const all = [...stored.value, ...drafts.value.map(({ bot }) => bot)];
  const latest = new Map(all.map((bot) => [bot.id, bot]));
  return [...latest.values()].sort((a, b) => a.name.localeCompare(b.name));
});

/** Reads the bots, and from then on keeps them up to date. */
export function loadBots(): Promise<void> {
  if (!loading) hear('bots', () => attempt(readAllBots));
  loading ??= attempt(readAllBots).then(writeDrafts);
  return loading;
}

/** Throws if the disk cannot be read. */
export function readAllBots(): Promise<Bot[]> {
  return enqueue(async () => {
    stored.value = await (await connect()).getAll('bots');
    return bots.value;
  });
}

export function saveBot(bot: Bot): Promise<void> {
  const earlier = drafts.value.find((draft) => draft.bot.id === bot.id);
  const base = earlier ? earlier.base : stored.value.find(({ id }) => id === bot.id)?.code;
  drafts.value = [...drafts.value.filter((draft) => draft !== earlier), { bot, base }];
  return writeDrafts();
}

/** Throws if the disk refuses. */
export function deleteBot(id: string): Promise<void> {
  return enqueue(async () => {
    await transact(['bots'], ({ store }) => store.delete(id));
    batch(() => {
      drafts.value = drafts.value.filter(({ bot }) => bot.id !== id);
      stored.value = stored.value.filter((bot) => bot.id !== id);
    });
    tellOtherTabs('bots');
  });
}

/** Adds the bots of a backup that are missing, and returns their number. Throws if the disk refuses. */
export async function restoreBots(incoming: Bot[]): Promise<number> {
  const added = await transact(['bots'], async ({ store }) => {
    let count = 0;
    for (const given of incoming) {
      let bot = given;
      let known = await store.get(bot.id);
      while (known && known.code !== bot.code) {
        bot = otherVersion(bot);
        known = await store.get(bot.id);
      }
      if (known) continue;
      await store.put(bot);
      count++;
    }
    return count;
  });
  await readAllBots();
  tellOtherTabs('bots');
  return added;
}

/** If another tab has changed a bot's code unseen, that version is kept too. */
async function writeDrafts(): Promise<void> {
  const write = async () => {
    const waiting = drafts.value;
    if (waiting.length === 0) return;
    const all = await transact(['bots'], async ({ store }) => {
      for (const { bot, base } of waiting) {
        const known = await store.get(bot.id);
        if (known && known.code !== base && known.code !== bot.code)
          await store.put(otherVersion(known));
        await store.put(bot);
      }
      return store.getAll();
    });
    settle(waiting, all);
    tellOtherTabs('bots');
    askToPersist({ hasWork: true });
  };
  await attempt(() => enqueue(write));
}

/** A draft that was changed during the write stays, and is now made from what was written. */
function settle(written: Draft[], all: Bot[]): void {
  const rebased = ({ bot, base }: Draft) => ({
    bot,
    base: written.find((draft) => draft.bot.id === bot.id)?.bot.code ?? base,
  });
  batch(() => {
    stored.value = all;
    drafts.value = drafts.value.filter((draft) => !written.includes(draft)).map(rebased);
  });
}
