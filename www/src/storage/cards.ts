// The stored cards of Practice. Each change is one transaction, and all tabs are told.

import { tellEveryTab } from '../app/channel.js';
import { attempt, connect, transact } from './database.js';
import { type Card, laterCard } from './puzzle.js';

/** The cards that could not be written. They last as long as the tab, and go into its backup. */
const unsaved = new Map<string, Card>();

let lastRead: Card[] = [];

/** Throws if the disk cannot be read. */
export async function readAllCards(): Promise<Card[]> {
  lastRead = await (await connect()).getAll('cards');
  return withUnsaved(lastRead);
}

/** If the disk cannot be read, practice goes on with the cards that it had. */
export async function readCards(): Promise<Card[]> {
  return (await attempt(readAllCards)) ?? withUnsaved(lastRead);
}

function withUnsaved(stored: Card[]): Card[] {
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
}

/** Of two versions of a card, the one that was practised on the later day stays. */
export async function writeCards(cards: Card[]): Promise<void> {
  for (const card of cards) unsaved.set(card.id, laterCard(unsaved.get(card.id), card));
  const waiting = [...unsaved.values()];
  await attempt(async () => {
    await transact(['cards'], async ({ store }) => {
      for (const card of waiting) await store.put(laterCard(await store.get(card.id), card));
    });
    for (const card of waiting) if (unsaved.get(card.id) === card) unsaved.delete(card.id);
  });
  tellEveryTab('cards');
}
