import { ArrowRight, Lightbulb } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { titleOf } from '#internal';
import { arrowsOf, errorArrow } from '../../model/explanation.js';
import { turnOf } from '../../model/fen.js';
import { HABITS } from '../../model/habits.js';
import { rules } from '../../model/rules.js';
import type { Solving } from '../../model/solving.js';
import { report } from '../../services/notices.js';
import { sound, soundMove } from '../../services/sounds.js';
import { myGames } from '../../state/catalogue.js';
import { openSaved } from '../../state/library.js';
import { nextPuzzle, puzzles } from '../../state/practising.js';
import { ChessBoard, legalMoves, revealBoard } from '../parts/board.js';
import { Button } from '../parts/buttons.js';
import { TypedMove } from '../parts/typed-move.js';
import { taskOf, verdictOf, whenDue } from './wording.js';

interface Props {
  id: string;
  solving: Solving;
  /** They end the panel. */
  children: ComponentChildren;
}

const onFailure = (error: unknown) => report('The engine failed')(error);

export function PuzzleTable({ id, solving, children }: Props): VNode {
  const { puzzle, isOver } = solving;
  const { text, tone } = verdictOf(solving);
  const [actions, typed] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const wasTyping = useRef(false);
  useEffect(revealBoard, [solving]);
  useSounds(solving);
  // Enter leads from a puzzle's last move to the next puzzle, and the typing goes on there.
  useLayoutEffect(() => {
    if (isOver) {
      wasTyping.current = !!typed.current?.contains(document.activeElement);
      actions.current?.querySelector('button')?.focus({ preventScroll: true });
    } else if (wasTyping.current)
      typed.current?.querySelector('input')?.focus({ preventScroll: true });
  }, [isOver]);
  const isWaiting = solving.state.value !== 'open';
  return (
    <div class="table practice">
      <div class="stage">
        <PuzzleBoard solving={solving} />
      </div>
      <div class="panel form">
        <div class="form" role="status">
          <p>{taskOf(puzzle)}</p>
          <p class={`status verdict ${tone ?? ''}`}>{text}</p>
          {isOver && <Lesson id={id} solving={solving} />}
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
                onClick={() => solving.showHint().catch(onFailure)}
              />
              <Button
                label="Show the answer"
                disabled={isWaiting}
                onClick={() => solving.showAnswer().catch(onFailure)}
              />
            </>
          )}
        </div>
        <div ref={typed}>
          <TypedMove onMove={(move) => void solving.try(move).catch(onFailure)} />
        </div>
        {children}
      </div>
    </div>
  );
}

function PuzzleBoard({ solving }: { solving: Solving }): VNode {
  const { puzzle, position, moves, miss, hint, state } = solving;
  const playback = solving.playback.value;
  const shown = playback?.shown ?? moves.value.at(-1) ?? { fen: puzzle.fen, uci: puzzle.lastMove };
  const isOpen = state.value === 'open' && !playback;
  const showsError = isOpen && moves.value.length === 0 && puzzle.task === 'improve';
  const threats = (playback?.index.value === 0 && miss.value?.refutation?.arrows) || [];
  const view = {
    fen: shown.fen,
    orientation: turnOf(puzzle.fen),
    ...(isOpen ? legalMoves(position) : { moves: [] }),
    lastMove: shown.uci,
    check: rules.status({ fen: shown.fen, chess960: puzzle.chess960 }).check,
    arrows: [
      ...(showsError ? [errorArrow(puzzle.error)] : []),
      ...(hint.value ? [{ from: hint.value }] : arrowsOf({ kind: 'allowed', arrows: threats })),
    ],
  };
  return (
    <ChessBoard
      view={view}
      onMove={(uci) => solving.try(uci).catch(onFailure)}
      onPress={() => solving.endPlayback()}
    />
  );
}

/** What would have given the answer away. */
function Lesson({ id, solving: { puzzle } }: Omit<Props, 'children'>): VNode {
  const game = myGames.value?.find((each) => each.id === puzzle.gameId);
  const due = puzzles.value?.find((card) => card.id === id)?.schedule?.due;
  const facts = [puzzle.habit && HABITS[puzzle.habit]?.name, game && titleOf(game.tags)];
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

function useSounds({ moves, state }: Solving): void {
  useEffect(() => {
    let heard = moves.peek().length;
    const stopMoves = moves.subscribe((played) => {
      if (played.length > heard) soundMove(played[played.length - 1].san);
      heard = played.length;
    });
    const wasSolved = state.peek() === 'solved';
    const stopEnd = state.subscribe((now) => now === 'solved' && !wasSolved && sound('end'));
    return () => {
      stopMoves();
      stopEnd();
    };
  }, [moves]);
}
