import type { CrosierBoard } from 'crosier/element';
import { type Game, loadRules, type Move } from 'crosier/rules';
import { useRef } from 'react';

export function Tags() {
  const board = useRef<CrosierBoard>(null);
  return (
    <>
      <crosier-board
        ref={board}
        elo="1200"
        opponent="none"
        arrows={[{ from: 'e2', to: 'e4' }]}
        style={{ maxWidth: 400 }}
        onmove={({ detail }) => board.current?.play(detail.from)}
      />
      <crosier-game key="a" ply={3} evaluation onstep={({ detail }) => detail.ply.toFixed()}>
        1. e4
      </crosier-game>
      <crosier-puzzle className="wide" solution="e4" onsolved={({ detail }) => detail.san} />
      {/* @ts-expect-error: there is no such opponent */}
      <crosier-board opponent="cat" />
    </>
  );
}

const board = document.createElement('crosier-board');
const onMove = (event: CustomEvent<Move>) => event.detail.san;
board.addEventListener('move', onMove, { once: true });
board.removeEventListener('move', onMove);
board.addEventListener('click', (event) => event.clientX);
board.addEventListener('gameover', ({ detail }) => detail.reason);

// As the first release allowed: a game that is written by hand, and a read move that serves as a `Move`.
const rules = await loadRules();
const game: Game = { tags: {}, startFen: '', moves: [{ uci: 'e2e4', san: 'e4', fen: '' }] };
for await (const listed of rules.readPgn(rules.writePgn(game))) {
  const move: Move = listed.read().moves[0];
  rules.play({}, move.uci);
}
