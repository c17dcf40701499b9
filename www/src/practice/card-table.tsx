import { useSignal } from '@preact/signals';
import { titleOf } from 'crosier/game';
import { ArrowRight, Lightbulb, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { openingName } from '../app/openings.js';
import { rules } from '../app/rules.js';
import type { Ending } from '../endings/index.js';
import { habitName } from '../insights/index.js';
import { myGames, openSaved } from '../library/index.js';
import { explore, lineInWords } from '../openings/index.js';
import { onEngineFailure, type Solver, SolverBoard } from '../solver/index.js';
import { revealBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { sound, soundMove } from '../ui/sounds.js';
import { TypedMove } from '../ui/typed-move.js';
import { type AnyCard, deck, lessons } from './deck.js';
import { commentOn, nextCard, pick, tryAgain } from './practising.js';
import { daysTried, endingOf } from './problems.js';
import { MOTIFS } from './tactics.js';
import { day, section } from './today.js';
import { feedbackOf, taskOf, whenDue } from './wording.js';

interface Props {
  card: AnyCard;
  solver: Solver;
}

/** The children go at the end of the panel. */
export function CardTable({
  card,
  solver,
  children,
}: Props & { children: ComponentChildren }): VNode {
  const { isOver } = solver;
  const { text, tone } = feedbackOf(card, solver);
  const lesson = useLesson({ card, solver });
  const actions = useRef<HTMLDivElement>(null);
  const typed = useRef<HTMLDivElement>(null);
  const wasTyping = useRef(false);
  useEffect(revealBoard, [solver, solver.hint.value, isOver]);
  useSounds(solver, card.kind !== 'opening');
  // The focus moves to the first button and back, so that cards can be solved by keyboard alone.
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
        <SolverBoard solver={solver} arrows={lesson.arrows} />
      </div>
      <div class="panel form">
        {card.kind === 'opening' && <LineHeading solver={solver} />}
        {card.kind === 'lesson' && <h2>{card.lesson.name}</h2>}
        <div class="form" role="status">
          <p>{taskOf(card, solver)}</p>
          <p class={`status verdict ${tone ?? ''}`}>{text}</p>
          {isOver && <Details card={card} solver={solver} />}
        </div>
        {/* On a phone, what comes first is all that shows below the board. */}
        {!isOver && lesson.text}
        <div class="actions" ref={actions} key={isOver}>
          {isOver ? (
            <Onward card={card} solver={solver} />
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
        {isOver && lesson.text}
        <div ref={typed}>
          <TypedMove onMove={(move) => void solver.try(move).catch(onEngineFailure)} />
        </div>
        {children}
      </div>
    </div>
  );
}

/** A lesson's sentences and arrows. They are folded away when it comes back as a card. */
function useLesson({ card, solver }: Props): { text?: VNode; arrows?: Ending['arrows'] } {
  const toggled = useSignal<{ solver: Solver; isOpen: boolean }>();
  const arrows = useMemo(
    () => (card.kind === 'lesson' ? endingOf(card, Date.now()).arrows : []),
    [solver],
  );
  if (card.kind !== 'lesson') return {};
  const isOpen =
    toggled.value?.solver === solver ? toggled.value.isOpen : daysTried(card, Date.now()) === 0;
  const text = (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => {
        toggled.value = { solver, isOpen: currentTarget.open };
      }}
    >
      <summary>How it is done</summary>
      <p>{card.lesson.text}</p>
    </details>
  );
  // The rings mark squares, and so stay true when the pieces move.
  const isAtStart = solver.shown === solver.problem.start;
  return { text, arrows: arrows.filter(({ from, to }) => isOpen && (isAtStart || from === to)) };
}

function LineHeading({ solver: { problem } }: Pick<Props, 'solver'>): VNode {
  const { history } = useMemo(() => rules.newGame(problem.position), [problem]);
  return (
    <div>
      <h2>{openingName(['', ...history.map(({ fen }) => fen)]) ?? 'Your repertoire'}</h2>
      <p class="faint">{history.length > 0 && lineInWords(history.map(({ san }) => san))}</p>
    </div>
  );
}

/** The buttons for a card that is over. */
function Onward({ card, solver }: Props): VNode {
  const isStudying = section.value === 'endings' && day.value?.queue.length === 0;
  const order = lessons.value;
  const later = order.slice(order.findIndex(({ id }) => id === card.id) + 1);
  const lesson = isStudying && card.kind === 'lesson' && later.find(({ schedule }) => !schedule);
  const label = card.puzzle ? 'Next puzzle' : lesson ? 'Next lesson' : 'Next';
  const game = card.kind === 'spoilt' ? card.error : card.kind === 'mistake' && card.puzzle;
  const { moves = [] } = solver.position;
  return (
    <>
      <Button
        icon={ArrowRight}
        label={label}
        isPrimary
        onClick={() => (lesson ? pick(lesson) : nextCard())}
      />
      {(card.kind === 'lesson' || card.kind === 'spoilt') && (
        <Button icon={RotateCcw} label="Play it again" onClick={tryAgain} />
      )}
      {game && <Button label="Open the game" onClick={() => openSaved(game.gameId, game.ply)} />}
      {card.kind === 'opening' && (
        <Button label="Open the explorer" onClick={() => explore(card.repertoire.side, moves)} />
      )}
    </>
  );
}

/** The details that are shown after a card, since they would give the answer away. */
function Details({ card, solver }: Props): VNode {
  const { puzzle } = card;
  const game = myGames.value?.find((each) => each.id === puzzle?.gameId);
  const due = deck.value?.find(({ id }) => id === card.id)?.schedule?.due;
  const facts = [
    habitName(puzzle?.habit),
    ...(puzzle?.motifs ?? []).map((key) => MOTIFS[key]?.name),
    game && titleOf(game.tags),
    puzzle?.elo && `From a game of level ${puzzle.elo}`,
  ];
  const comment = commentOn({ card, solver });
  const noun = puzzle ? 'puzzle' : 'position';
  return (
    <div>
      {puzzle?.reason && <p>In the game: {puzzle.reason}</p>}
      {comment && <p>{comment}</p>}
      <p class="faint">{facts.filter(Boolean).join(' · ')}</p>
      <p class="faint">
        {due !== undefined && due > Date.now() && `This ${noun} comes back ${whenDue(due)}.`}
      </p>
    </div>
  );
}

function useSounds({ moves, state }: Solver, hasFanfare: boolean): void {
  useEffect(() => {
    let heard = moves.peek().length;
    const stopMoves = moves.subscribe((played) => {
      if (played.length > heard) soundMove(played[played.length - 1].san);
      heard = played.length;
    });
    const isSilent = !hasFanfare || state.peek() === 'solved';
    const stopEnd = state.subscribe((now) => now === 'solved' && !isSilent && sound('won'));
    return () => {
      stopMoves();
      stopEnd();
    };
  }, [moves]);
}
