import sprite from 'cm-chessboard/assets/pieces/standard.svg';
import { pieceName } from 'crosier/game';
import type { VNode } from 'preact';

/** A picture of a piece, such as `wn` for a white knight. */
export function Piece({ piece }: { piece: string }): VNode {
  return (
    <svg class="piece" viewBox="0 0 40 40" role="img" aria-label={pieceName(piece)}>
      <use href={`${sprite}#${piece}`} />
    </svg>
  );
}
