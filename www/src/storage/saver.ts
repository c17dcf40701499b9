import { signal } from '@preact/signals';
import { notify } from '../app/notices.js';
import { isVisible, recall, remember } from '../app/tab.js';
import { attempt, noteRecovery } from './database.js';
import { askToPersist } from './persistence.js';
import {
  claimRecord,
  enqueue,
  onChange,
  readRecord,
  tellAllTabs,
  tellThisTab,
  writeRecord,
} from './records.js';
import { type Content, newId, newRevision, type Saved } from './saved.js';

interface Follower<Kind> {
  /** The game has changed elsewhere, or been taken by another tab. */
  onChange(content: Kind): void;
  onDelete(): void;
}

const SOON_MS = 1000;

/** The savers whose last change is still being written, or could not be written. */
const unsaved = new Set<Saver>();

/** Keeps a game that this tab has open in step with the stored one, in both directions. */
export class Saver<Kind extends Content = Content> {
  /** The record's id. It changes if a conflict makes the game go on as a copy. */
  readonly id;
  /** The record that this tab's version was made from. */
  #base?: Saved;
  /** The change to write. Its content is computed only then, so that quick changes cost one write. */
  #draft?: { revision: number; savedAt: number; content(): Kind };
  #follower?: Follower<Kind>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(id = newId(), base?: Saved) {
    this.id = signal(id);
    this.#base = base;
  }

  static of<Kind extends Content>(saved: Saved<Kind>): Saver<Kind> {
    return (unsavedSaverOf(saved.id) as Saver<Kind> | undefined) ?? new Saver(saved.id, saved);
  }

  /** What is waiting to be written. */
  get draft(): Saved | undefined {
    return this.#draft && { ...this.#draft, id: this.id.peek(), content: this.#draft.content() };
  }

  get base(): Saved | undefined {
    return this.#base;
  }

  save(content: () => Kind, savedAt = Date.now()): void {
    this.#setDraft(content, savedAt);
    this.#write();
  }

  /** Saves after a delay, since a whole game is too much to write at each key. Hiding the tab saves at once. */
  saveSoon(content: () => Kind): void {
    this.#setDraft(content, Date.now());
    this.#timer ??= setTimeout(() => this.#write(), SOON_MS);
  }

  /** Tells the follower of changes that are made elsewhere. Returns a function that stops it. */
  follow(follower: Follower<Kind>): () => void {
    this.#follower = follower;
    const pull = () => enqueue(() => this.#pull());
    const stopHearing = onChange((ids, author) => {
      if (author !== this && ids.includes(this.id.peek())) pull();
    });
    // A tab that was frozen has missed messages, so it reads the game when it becomes visible.
    const stopLooking = isVisible.subscribe((isSeen) => (isSeen ? pull() : this.#write()));
    return () => {
      this.#follower = undefined;
      stopHearing();
      stopLooking();
    };
  }

  /** Takes over the game as it is stored now, which makes every other tab pause it. */
  claim(): Promise<void> {
    return enqueue(async () => {
      if (this.#draft || !this.#base) return;
      const claimed = await attempt(() => claimRecord(this.id.peek()));
      if (claimed) tellAllTabs([claimed.id], this);
      if (claimed !== undefined) this.#adopt(claimed);
    });
  }

  /** Writes the draft. Returns false if there is none, or the write failed. Call it inside `enqueue`. */
  async push(): Promise<boolean> {
    const pushed = this.#draft;
    const incoming = this.draft;
    if (!incoming) return false;
    const kept = await attempt(() => writeRecord(incoming, this.#base));
    if (kept === undefined) {
      tellThisTab([incoming.id], this);
      return false;
    }
    if (kept === null || this.#draft === pushed) this.discard();
    if (kept && kept.id !== incoming.id) {
      this.id.value = kept.id;
      this.#base = kept;
      const text = 'Another tab has changed this game too, so this one is saved as a copy.';
      notify({ topic: 'copy', text, isNews: true });
    }
    if (kept?.revision === incoming.revision) {
      askToKeep(kept.content, this.#base !== undefined);
      this.#base = kept;
      tellAllTabs([kept.id], this);
    } else this.#adopt(kept);
    return true;
  }

  discard(): void {
    this.#draft = undefined;
    unsaved.delete(this);
  }

  #setDraft(content: () => Kind, savedAt: number): void {
    this.#draft = { revision: newRevision(), savedAt, content };
    unsaved.add(this);
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    enqueue(async () => (await this.push()) && saveWaiting());
  }

  async #pull(): Promise<void> {
    if (this.#draft) return;
    const stored = await attempt(async () => (await readRecord(this.id.peek())) ?? null);
    if (stored !== undefined && stored?.revision !== this.#base?.revision) this.#adopt(stored);
  }

  /** Switches to the stored version, unless there is a draft, which is merged with it when written. */
  #adopt(stored: Saved | null): void {
    if (this.#draft) return;
    if (stored) this.#base = stored;
    if (stored) this.#follower?.onChange(stored.content as Kind);
    else this.#follower?.onDelete();
  }
}

export const unsavedSavers = (): Saver[] => [...unsaved];

export const unsavedSaverOf = (id: string): Saver | undefined =>
  unsavedSavers().find((saver) => saver.id.peek() === id);

/** Asks for persistent storage. A game is worth a warning once it has ended, and an analysis once it is edited. */
function askToKeep(content: Content, isChanged: boolean): void {
  if (content.kind === 'studied') askToPersist({ hasWork: isChanged });
  else if (content.moves.length > 0) askToPersist({ hasWork: content.ending !== null });
}

/** Tries again to write the drafts that failed. Call it inside `enqueue`. */
export async function saveWaiting(): Promise<void> {
  let isStuck = false;
  for (const saver of [...unsaved]) isStuck = !(await saver.push()) || isStuck;
  if (!isStuck) noteRecovery();
}

/** A reload cuts a write short, so drafts go into session storage as the page closes, and are saved after it. */
export function keepDraftsThroughReloads(): void {
  for (const { draft, base } of recall<{ draft: Saved; base?: Saved }[]>('drafts') ?? []) {
    new Saver(draft.id, base).save(() => draft.content, draft.savedAt);
  }
  const rememberDrafts = (savers: Saver[]) =>
    remember(
      'drafts',
      savers.map(({ draft, base }) => ({ draft, base })),
    );
  rememberDrafts([]);
  addEventListener('pagehide', () => rememberDrafts([...unsaved]));
  addEventListener('pageshow', () => rememberDrafts([]));
}
