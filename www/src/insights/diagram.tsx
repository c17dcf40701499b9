import { createBoard } from 'crosier/board';
import { arrowsOf, turnOf } from 'crosier/game';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameError } from './findings.js';

/** A small picture of an error: what it allowed in red, or what it missed in green. */
export function Diagram({ error: { before, played, explanation } }: { error: GameError }): VNode {
  const box = useRef<HTMLSpanElement>(null);
  const isAllowed = explanation?.kind === 'allowed';
  useLayoutEffect(() => {
    const board = createBoard(box.current as HTMLElement, { coordinates: 'none' });
    board.show({
      fen: (isAllowed ? played : before).fen,
      orientation: turnOf(before.fen),
      lastMove: isAllowed ? played.uci : undefined,
      arrows: explanation && arrowsOf(explanation),
      readonly: true,
    });
    return board.destroy;
  }, [played.fen, explanation]);
  return <span class="diagram" aria-hidden="true" ref={box} />;
}
