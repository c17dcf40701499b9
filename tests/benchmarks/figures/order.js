// Plays each level against the one 200 below.

import { ADJUDICATION, playMatch } from './match.js';

const LEVELS = Array.from({ length: 13 }, (_, step) => 600 + 200 * step);
/** The high levels think for longer, so they play fewer games. */
const gamesAt = (elo) => (elo > 2600 ? 20 : elo > 2000 ? 40 : 120);

export async function* order(options) {
  const scores = [];
  for (const elo of LEVELS) {
    const flags = [
      '--depth=99',
      '--option=UCI_LimitStrength=true',
      `--first-option=UCI_Elo=${elo}`,
      `--second-option=UCI_Elo=${elo - 200}`,
      // Only strong players can be trusted to win what is won.
      ...(elo > 2000 ? ADJUDICATION : []),
    ];
    // A level's own choice of openings is part of its strength, so there is no book.
    const match = { first: 'native', second: 'native', games: gamesAt(elo), flags };
    const { score } = await playMatch(match, options);
    scores.push(`${(100 * score).toFixed(0)}%`);
  }
  yield { name: 'order', head: ['Level', ...LEVELS], rows: [['Score', ...scores]] };
}
