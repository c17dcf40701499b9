import { notify } from './notices.js';
import { type Content, type Saved, writeGame } from './storage.js';
import { remember } from './tab.js';

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Saves the game that this tab has open, and never over what another tab has saved. */
export class Saver {
  id: string;
  #revision: number;
  #writing: Promise<unknown> = Promise.resolve();
  readonly #kind: Content['kind'];

  constructor(kind: Content['kind'], { id = newId(), revision = 0 } = {}) {
    [this.#kind, this.id, this.#revision] = [kind, id, revision];
    remember(kind, id);
  }

  /** Whether this tab has that game open, in a state at least as new. */
  holds({ id, revision }: Saved): boolean {
    return id === this.id && revision <= this.#revision;
  }

  /** If another tab has changed the game, this one's goes on as a copy. */
  save(content: Content): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#write(content)) return;
      [this.id, this.#revision] = [newId(), 0];
      remember(this.#kind, this.id);
      await this.#write(content);
      notify('Another tab has changed this game, so this one is saved as a copy.');
    });
  }

  /** For a change that is not worth a copy. False if another tab has changed the game. */
  update(content: Content): Promise<boolean> {
    return this.#inTurn(() => this.#write(content));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#writing.then(work);
    this.#writing = result;
    return result;
  }

  async #write(content: Content): Promise<boolean> {
    const result = await writeGame(this.id, this.#revision, content);
    if (result === 'written') this.#revision++;
    return result !== 'conflict';
  }
}
