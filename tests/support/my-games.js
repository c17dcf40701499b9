// Short games of Ann's, each with one plain error, so that any network reviews them alike.

export const HUNG = [
  '1. e4 Nf6 2. Qh5 Nxh5',
  '1. d4 d5 2. Bh6 Nxh6',
  '1. e4 e5 2. Ba6 Nxa6',
  '1. e4 d5 2. Qg4 Bxg4',
];
/** It misses 6. Bxf7+ Ke7 7. Nd5#. */
export const MISSED_MATE = '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Kxd1 dxe5';
export const QUIET = '1. e4 e5';

/** A day apart, the oldest first. */
export const annsGames = (...lines) =>
  lines
    .map((moves, index) => {
      const date = `2024.01.${`${index + 1}`.padStart(2, '0')}`;
      return `[White "Ann"]\n[Black "Rival ${index + 1}"]\n[Date "${date}"]\n[Result "0-1"]\n\n${moves} 0-1\n\n`;
    })
    .join('');

/** From the page Games. */
export async function importAsAnn(page, pgn) {
  await page.choose(['mine.pgn', pgn]);
  await page.push('Import all');
  await page.getByRole('button', { name: 'I am Ann' }).click();
}
