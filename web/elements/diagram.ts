export const EMPTY_BOARD = '8/8/8/8/8/8/8/8 w';

/** Returns a FEN's pieces and turn if it describes 64 squares, even if the position is impossible. */
export function readDiagram(fen: string): string | undefined {
  const [placement, turn] = fen.trim().split(/\s+/, 2);
  const spread = placement.slice(0, 80).replace(/[1-8]/g, (empty) => '.'.repeat(Number(empty)));
  if (!/^([.kqrbnp]{8}\/){7}[.kqrbnp]{8}$/i.test(spread)) return;
  return `${placement} ${turn === 'b' ? 'b' : 'w'}`;
}
