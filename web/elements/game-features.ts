import type { BoardView } from '../board/view.js';
import { CrosierError } from '../common/error.js';
import type { GameFeature, GameHost, Wishes } from './game-feature.js';

/** They are in the order in which they change the board, so a later one has the last word. */
const LOADERS = {
  lines: () => import('./live-lines.js'),
  reviewing: () => import('./reviewing.js'),
  editing: () => import('./editing.js'),
  teaching: () => import('./teaching.js'),
};
export type FeatureName = keyof typeof LOADERS;

/** The features that are wanted. One is made anew if its value changes. */
export type Wanted = Record<FeatureName, string | number | boolean>;
type Create = (host: GameHost, wishes: Wishes) => GameFeature;

const NAMES = Object.keys(LOADERS) as FeatureName[];
const loaded = new Map<FeatureName, Create>();

/** Downloads the code of the wanted features. Returns nothing if all of it is already here. */
export function loadFeatures(wanted: Wanted): Promise<unknown> | undefined {
  const missing = NAMES.filter((name) => wanted[name] && !loaded.has(name));
  if (missing.length === 0) return;
  const load = async (name: FeatureName) => loaded.set(name, (await LOADERS[name]()).create);
  return Promise.all(missing.map(load)).catch((cause) => {
    throw new CrosierError('load-failed', 'cannot load a part of crosier-game', { cause });
  });
}

/** The features of one game. */
export class GameFeatures {
  readonly #active = new Map<FeatureName, { feature: GameFeature; value: unknown }>();

  get(name: FeatureName): GameFeature | undefined {
    return this.#active.get(name)?.feature;
  }

  get all(): GameFeature[] {
    return NAMES.flatMap((name) => this.get(name) ?? []);
  }

  /** Adds the wanted features that have loaded, and takes away the others. */
  arrange(wanted: Wanted, host: GameHost): void {
    const wishes = { isLesson: wanted.teaching === 'lesson', lines: Number(wanted.lines) };
    for (const name of NAMES) {
      const value = wanted[name];
      if (this.#active.get(name)?.value === value) continue;
      this.#remove(name);
      const feature = value && loaded.get(name)?.(host, wishes);
      if (feature) this.#active.set(name, { feature, value });
    }
  }

  /** Draws the features, and returns the view with their changes. Their arrows add up. */
  update(view: BoardView): BoardView {
    const changes = this.all.map((feature) => feature.update());
    const arrows = changes.flatMap((change) => change.arrows ?? []);
    // The engine's arrows would drown those of an explanation.
    return Object.assign({}, view, ...changes, { arrows }, arrows.length > 0 && { advice: [] });
  }

  stop(): void {
    for (const feature of this.all) feature.stop?.();
  }

  clear(): void {
    for (const name of NAMES) this.#remove(name);
  }

  #remove(name: FeatureName): void {
    this.get(name)?.stop?.();
    this.get(name)?.element.remove();
    this.#active.delete(name);
  }
}
