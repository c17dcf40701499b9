import sprite from 'cm-chessboard/assets/pieces/standard.svg';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Arrows } from '../../../../web/board/arrows.js';
import { drawingsOf } from '../../model/explanation.js';
import { ownerOf, piecesOf, SQUARES, turnOf } from '../../model/fen.js';
import type { Lapse } from '../../model/findings.js';

/** The sprite's pieces are this wide. */
const SQUARE = 40;

/** A small picture of an error: what it allowed in red, or what it missed in green. */
export function Diagram({ lapse: { before, played, explanation } }: { lapse: Lapse }): VNode {
  const box = useRef<HTMLSpanElement>(null);
  const isBad = explanation?.kind === 'allowed';
  const [{ fen }, bottom] = [isBad ? played : before, turnOf(before.fen)];
  const placeOf = (square: string) => {
    const index = bottom === 'white' ? SQUARES.indexOf(square) : 63 - SQUARES.indexOf(square);
    return { x: SQUARE * (index % 8), y: SQUARE * (index >> 3) };
  };
  useLayoutEffect(() => {
    const layer = new Arrows();
    const drawings = explanation && drawingsOf(explanation);
    layer.show({ fen, bottom, drawings, moves: [], isCheck: false });
    box.current?.append(layer.element);
    return () => layer.element.remove();
  }, [explanation]);
  return (
    <span class="diagram" ref={box}>
      <svg viewBox={`0 0 ${8 * SQUARE} ${8 * SQUARE}`} aria-hidden="true">
        {isBad &&
          [played.uci.slice(0, 2), played.uci.slice(2, 4)].map((square) => (
            <rect key={square} width={SQUARE} height={SQUARE} {...placeOf(square)} />
          ))}
        {[...piecesOf(fen)].map(([square, letter]) => (
          <use
            key={square}
            href={`${sprite}#${ownerOf(letter)[0]}${letter.toLowerCase()}`}
            {...placeOf(square)}
          />
        ))}
      </svg>
    </span>
  );
}
