import { type Game, loadRules, type Rules } from 'crosier/rules';

/** The rules are set by `startRules`, which start-up awaits before anything uses them. */
export let rules: Rules;

export async function startRules(): Promise<void> {
  rules = await loadRules();
}

/** A stored game may be past the limits of `readPgn`, and must still be exported and restored. */
export const writeAnyPgn = (game: Game): string => rules.writePgn(game, { unlimited: true });
