import { signal } from '@preact/signals';
import { notify } from '../app/notices.js';
import { isVisible, recall, remember } from '../app/tab.js';
import { attempt, noteRecovery } from './database.js';
import { askToPersist } from './persistence.js';
import {
  claimRecord,
  inTurn,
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

/** Those whose last change is on its way to the disk, or has found no room there. */
const unsaved = new Set<Saver>();

/** Keeps a game that this tab has open in step with the stored one, in both directions. */
export class Saver<Kind extends Content = Content> {
  /** It changes if the game has to go on as a copy. */
  readonly id;
  /** The record that this tab's version was made from. */
  #base?: Saved;
  /** Its content is worked out only when it is written, so quick changes cost one write. */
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

  /** For typing: a whole game is too much to write at each key. Hiding the tab writes it at once. */
  saveSoon(content: () => Kind): void {
    this.#setDraft(content, Date.now());
    this.#timer ??= setTimeout(() => this.#write(), SOON_MS);
  }

  /** Returns the way to stop. */
  follow(follower: Follower<Kind>): () => void {
    this.#follower = follower;
    const pull = () => inTurn(() => this.#pull());
    const stopHearing = onChange((ids, author) => {
      if (author !== this && ids.includes(this.id.peek())) pull();
    });
    // A tab that was frozen has missed the news.
    const stopLooking = isVisible.subscribe((isSeen) => (isSeen ? pull() : this.#write()));
    return () => {
      this.#follower = undefined;
      stopHearing();
      stopLooking();
    };
  }

  /** Takes the game as it is stored now, and makes every other tab stand back. */
  claim(): Promise<void> {
    return inTurn(async () => {
      if (this.#draft || !this.#base) return;
      const claimed = await attempt(() => claimRecord(this.id.peek()));
      if (claimed) tellAllTabs([claimed.id], this);
      if (claimed !== undefined) this.#adopt(claimed);
    });
  }

  /** Writes the draft, if there is one. False if there is none, or it has to wait. Call in turn. */
  async push(): Promise<boolean> {
    const [pushed, incoming] = [this.#draft, this.draft];
    if (!incoming) return false;
    const kept = await attempt(() => writeRecord(incoming, this.#base));
    if (kept === undefined) {
      tellThisTab([incoming.id], this);
      return false;
    }
    if (kept === null || this.#draft === pushed) this.discard();
    if (kept && kept.id !== incoming.id) {
      [this.id.value, this.#base] = [kept.id, kept];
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
    inTurn(async () => (await this.push()) && saveWaiting());
  }

  async #pull(): Promise<void> {
    if (this.#draft) return;
    const stored = await attempt(async () => (await readRecord(this.id.peek())) ?? null);
    if (stored !== undefined && stored?.revision !== this.#base?.revision) this.#adopt(stored);
  }

  /** Never over a draft: that meets the stored version when it is written. */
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

/** A game counts as work once it has ended, and an analysis once the person has changed it. */
function askToKeep(content: Content, isChanged: boolean): void {
  if (content.kind === 'studied') askToPersist({ hasWork: isChanged });
  else if (content.moves.length > 0) askToPersist({ hasWork: content.ending !== null });
}

/** Tries again what found no room. Call in turn. */
export async function saveWaiting(): Promise<void> {
  let isStuck = false;
  for (const saver of [...unsaved]) isStuck = !(await saver.push()) || isStuck;
  if (!isStuck) noteRecovery();
}

/** A reload cuts a write short, so drafts go into the tab's notes as it leaves, and are taken up. */
export function keepDraftsThroughReloads(): void {
  for (const { draft, base } of recall<{ draft: Saved; base?: Saved }[]>('drafts') ?? []) {
    new Saver(draft.id, base).save(() => draft.content, draft.savedAt);
  }
  const note = (savers: Saver[]) =>
    remember(
      'drafts',
      savers.map(({ draft, base }) => ({ draft, base })),
    );
  note([]);
  addEventListener('pagehide', () => note([...unsaved]));
  addEventListener('pageshow', () => note([]));
}
