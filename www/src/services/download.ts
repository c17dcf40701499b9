const KEEP_MS = 60_000;

export function downloadPgn(name: string, pgn: string): void {
  const href = URL.createObjectURL(new Blob([pgn], { type: 'application/x-chess-pgn' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
