// The bot that this tab has in its editor, and the changes to the user's bots.

import { batch, computed, signal } from '@preact/signals';
import { notify, report } from '../app/notices.js';
import { remembered } from '../app/tab.js';
import { type Bot, MAX_BOT_NAME } from '../storage/bot.js';
import { bots, deleteBot, saveBot } from '../storage/bots.js';
import { newId } from '../storage/saved.js';
import { EXAMPLES, STARTER } from './examples.js';

const chosenId = remembered<string | undefined>('bot', undefined);
/** The example that the chosen bot was copied from while it was being edited. */
const origin = signal<{ copyId: string; exampleId: string }>();

export const findBot = (id?: string): Bot | undefined =>
  [...bots.value, ...EXAMPLES].find((bot) => bot.id === id);
export const isExample = (bot: Bot): boolean => EXAMPLES.includes(bot);

export const current = computed(() => findBot(chosenId.value) ?? bots.value[0] ?? STARTER);

/** It stays the same when an example becomes the user's own, so the editor keeps its cursor and history. */
export const documentId = computed(() => {
  const { id } = current.value;
  return origin.value?.copyId === id ? origin.value.exampleId : id;
});

export function choose(id: string): void {
  batch(() => {
    origin.value = undefined;
    chosenId.value = id;
  });
}

export function change(changes: Partial<Pick<Bot, 'name' | 'code'>>): void {
  const bot = current.value;
  batch(() => {
    if (isExample(bot)) {
      const name = bot === STARTER ? 'My bot' : `My ${bot.name.toLowerCase()}`;
      origin.value = { copyId: addBot({ name, code: bot.code, ...changes }), exampleId: bot.id };
    } else {
      chosenId.value = bot.id;
      saveBot({ ...bot, ...changes });
    }
  });
}

/** Stores a new bot and chooses it. Returns its id. */
export function addBot({ name, code }: Pick<Bot, 'name' | 'code'>): string {
  const id = newId();
  batch(() => {
    saveBot({ id, name: freeName(name), code });
    choose(id);
  });
  return id;
}

export async function removeBot(bot: Bot): Promise<void> {
  const undo = () => {
    saveBot(bot);
    choose(bot.id);
  };
  const action = { label: 'Undo', run: undo };
  await deleteBot(bot.id).then(
    () =>
      notify({ topic: `deleted ${bot.id}`, text: `Deleted ${bot.name}.`, isNews: true, action }),
    report('The bot cannot be deleted'),
  );
}

function freeName(wanted: string): string {
  const isTaken = (name: string) => [...bots.value, ...EXAMPLES].some((bot) => bot.name === name);
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted.slice(0, MAX_BOT_NAME);
  for (let number = 2; isTaken(name); number++)
    name = `${stem.slice(0, MAX_BOT_NAME - ` ${number}`.length)} ${number}`;
  return name;
}
