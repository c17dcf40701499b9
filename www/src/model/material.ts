import { opponent, ownerOf, piecesOf, type Side, turnOf } from './fen.js';

const POINTS: Record<string, number> = { q: 9, r: 5, b: 3, n: 3, p: 1, k: 0 };

const rolesOf = (fen: string, side: Side) =>
  [...piecesOf(fen).values()]
    .filter((letter) => ownerOf(letter) === side)
    .map((letter) => letter.toLowerCase());

/** The roles that a side has taken along these positions, the most valuable first. */
export function capturedBy(side: Side, fens: string[]): string[] {
  const taken = fens.slice(1).flatMap((after, ply) => {
    if (turnOf(after) === side) return [];
    const [had, has] = [fens[ply], after].map((fen) => rolesOf(fen, opponent(side)).sort());
    return had.find((role, index) => role !== has[index]) ?? [];
  });
  return taken.sort((a, b) => POINTS[b] - POINTS[a] || a.localeCompare(b));
}

/** How many pawns' worth a side is ahead. */
export function lead(side: Side, fen: string): number {
  const total = (owner: Side) => rolesOf(fen, owner).reduce((sum, role) => sum + POINTS[role], 0);
  return total(side) - total(opponent(side));
}

/** What both sides have besides their pawns. */
export function pieceMaterial(fen: string): number {
  const roles =
    fen
      .split(' ')[0]
      .toLowerCase()
      .match(/[qrbn]/g) ?? [];
  return [...roles].reduce((sum, role) => sum + POINTS[role], 0);
}
