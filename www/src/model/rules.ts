import { loadRules, type Rules } from 'crosier/rules';

const loaded = await loadRules();

/** For a link, which is of no use unless it can be read again. */
export const writeReadablePgn: Rules['writePgn'] = loaded.writePgn;

/** A stored game may be past the limits of `readPgn`, and must still be exported and restored. */
export const rules: Rules = {
  ...loaded,
  writePgn: (game) => loaded.writePgn(game, { unlimited: true }),
};
