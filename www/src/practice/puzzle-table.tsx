import { titleOf } from 'crosier/game';
import { ArrowRight, Lightbulb } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { habitName } from '../insights/index.js';
import { myGames, openSaved } from '../library/index.js';
import { onEngineFailure, type Solver, SolverBoard } from '../solver/index.js';
import { revealBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { sound, soundMove } from '../ui/sounds.js';
import { TypedMove } from '../ui/typed-move.js';
import { nextPuzzle, puzzles } from './practising.js';
import type { PuzzleCard } from './schedule.js';
import { feedbackOf, taskOf, whenDue } from './wording.js';

interface Props {
  card: PuzzleCard;
  solver: Solver;
  /** The children go at the end of the panel. */
  children: ComponentChildren;
}

export function PuzzleTable({ card, solver, children }: Props): VNode {
  const { puzzle } = card;
  const { isOver } = solver;
  const { text, tone } = feedbackOf(solver);
  const actions = useRef<HTMLDivElement>(null);
  const typed = useRef<HTMLDivElement>(null);
  const wasTyping = useRef(false);
  useEffect(revealBoard, [solver]);
  useSounds(solver);
  // The focus moves to "Next puzzle" and back, so that puzzles can be solved by keyboard alone.
  useLayoutEffect(() => {
    if (isOver) {
      wasTyping.current = !!typed.current?.contains(document.activeElement);
      actions.current?.querySelector('button')?.focus({ preventScroll: true });
    } else if (wasTyping.current)
      typed.current?.querySelector('input')?.focus({ preventScroll: true });
  }, [isOver]);
  const isWaiting = solver.state.value !== 'open';
  return (
    <div class="table practice">
      <div class="stage">
        <SolverBoard solver={solver} />
      </div>
      <div class="panel form">
        <div class="form" role="status">
          <p>{taskOf(puzzle)}</p>
          <p class={`status verdict ${tone ?? ''}`}>{text}</p>
          {isOver && <PuzzleDetails {...card} />}
        </div>
        <div class="actions" ref={actions} key={isOver}>
          {isOver ? (
            <>
              <Button icon={ArrowRight} label="Next puzzle" isPrimary onClick={nextPuzzle} />
              <Button label="Open the game" onClick={() => openSaved(puzzle.gameId, puzzle.ply)} />
            </>
          ) : (
            <>
              <Button
                icon={Lightbulb}
                label="Hint"
                disabled={isWaiting}
                onClick={() => solver.showHint().catch(onEngineFailure)}
              />
              <Button
                label="Show the answer"
                disabled={isWaiting}
                onClick={() => solver.showAnswer().catch(onEngineFailure)}
              />
            </>
          )}
        </div>
        <div ref={typed}>
          <TypedMove onMove={(move) => void solver.try(move).catch(onEngineFailure)} />
        </div>
        {children}
      </div>
    </div>
  );
}

/** The details that are shown after the puzzle, since they would give the answer away. */
function PuzzleDetails({ id, puzzle }: PuzzleCard): VNode {
  const game = myGames.value?.find((each) => each.id === puzzle.gameId);
  const due = puzzles.value?.find((card) => card.id === id)?.schedule?.due;
  const facts = [habitName(puzzle.habit), game && titleOf(game.tags)];
  return (
    <div>
      {puzzle.reason && <p>In the game: {puzzle.reason}</p>}
      <p class="faint">{facts.filter(Boolean).join(' · ')}</p>
      <p class="faint">
        {due !== undefined && due > Date.now() && `This puzzle comes back ${whenDue(due)}.`}
      </p>
    </div>
  );
}

function useSounds({ moves, state }: Solver): void {
  useEffect(() => {
    let heard = moves.peek().length;
    const stopMoves = moves.subscribe((played) => {
      if (played.length > heard) soundMove(played[played.length - 1].san);
      heard = played.length;
    });
    const wasSolved = state.peek() === 'solved';
    const stopEnd = state.subscribe((now) => now === 'solved' && !wasSolved && sound('won'));
    return () => {
      stopMoves();
      stopEnd();
    };
  }, [moves]);
}
