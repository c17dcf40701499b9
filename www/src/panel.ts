// Draws everything beside the board.

import type { Duel } from '../../web/board/duel.js';
import { describeOutcome, formatScore, numberLine } from './words.js';

const LINE_PLIES = 10;

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function showError(error: unknown): void {
  byId('status').textContent =
    `Something went wrong: ${error instanceof Error ? error.message : error}`;
}

export function showPanel(duel: Duel): void {
  const { outcome } = duel.status;
  const last = duel.moves.at(-1);
  const prompt = last ? `Crosier played ${last.san}. Your move` : 'Your move';
  byId('status').textContent = outcome
    ? describeOutcome(outcome)
    : duel.isPersonsTurn
      ? prompt
      : 'Crosier is thinking…';
  showThought(duel.expectation);
  showMoves(duel.moves.map(({ san }) => san));
}

function showThought(thought: Duel['expectation']): void {
  byId('thought').hidden = !thought;
  if (!thought) return;
  byId('score').textContent = formatScore(thought.score);
  byId('depth').textContent = `at depth ${thought.depth}`;
  byId('line').textContent = numberLine(thought.pvSan.slice(0, LINE_PLIES), thought.plies);
}

function showMoves(sans: string[]): void {
  const list = byId('moves');
  list.replaceChildren();
  for (const [ply, san] of sans.entries()) {
    if (ply % 2 === 0) list.append(document.createElement('li'));
    list.lastChild?.appendChild(document.createElement('span')).append(san);
  }
  list.scrollTop = list.scrollHeight;
}
