import { opponent } from 'crosier/game';
import { type Game, loadRules, type Rules, type Side } from 'crosier/rules';

/** The rules are set by `startRules`, which start-up awaits before anything uses them. */
export let rules: Rules;

export async function startRules(): Promise<void> {
  rules = await loadRules();
}

/** A stored game may be past the limits of `readPgn`, and must still be exported and restored. */
export const writeAnyPgn = (game: Game): string => rules.writePgn(game, { unlimited: true });

/** How many pawns' worth a side is ahead. */
export function leadOf(material: ReturnType<Rules['internal']['material']>, side: Side): number {
  const total = (owner: Side) => material[owner].pawns + material[owner].pieces;
  return total(side) - total(opponent(side));
}
