import { useSignal } from '@preact/signals';
import { messageOf, positionOf, START_FEN } from 'crosier/game';
import { Shuffle, SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { EMPTY_FEN } from '../app/fen.js';
import { type Start, whyUnplayable } from '../app/reading.js';
import { capitalised, counted } from '../app/words.js';
import { settings } from '../storage/settings.js';
import { ChessBoard, legalMoves } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { Segments, Toggle } from '../ui/fields.js';
import { useLostFocus } from '../ui/focus.js';
import { chosenGame, chosenStart, givenMoves, showsOptions, shuffle } from './choices.js';
import { ClockPicker, nameOf } from './clock-picker.js';
import type { PlayLinks } from './links.js';
import { OpponentCard, OpponentPicker } from './opponent-picker.js';
import { startGame } from './playing.js';
import { RatingCard } from './rating-card.js';

const SIDES = [
  ['White', 'white'],
  ['Random', 'random'],
  ['Black', 'black'],
] as const;
const VARIANTS = [
  ['Standard', 'standard'],
  ['Chess960', 'chess960'],
  ['Position', 'position'],
] as const;

/** The start position to show, or undefined if the typed FEN is faulty. Starting the game names the fault. */
function shownStart(): Start | undefined {
  try {
    return chosenStart();
  } catch {}
}

/** The form for a new game. A first move on the board also starts the game. */
export function Setup({ onEdit }: Pick<PlayLinks, 'onEdit'>): VNode {
  const problem = useSignal('');
  const fenField = useRef<HTMLInputElement>(null);
  const startButton = useLostFocus<HTMLButtonElement>();
  const start = shownStart();
  const hasFriend = settings.opponent.value === 'friend';
  const bottom = !hasFriend && settings.side.value === 'black' ? 'black' : 'white';
  const isMovable = start && settings.start.value !== 'position' && bottom === 'white';
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      problem.value = whyUnplayable(positionOf(chosenGame())) ?? '';
      if (!problem.value) startGame();
    } catch (error) {
      problem.value = messageOf(error);
    }
    if (!problem.value) return;
    // This unfolds the options.
    fenField.current?.dispatchEvent(new Event('invalid'));
    // On a phone, the field and its message lie a screen below the button.
    fenField.current?.focus({ preventScroll: true });
    fenField.current?.scrollIntoView({ block: 'center' });
  };
  const given = givenMoves();
  return (
    <div class="table choosing">
      <div class="stage">
        <ChessBoard
          view={{
            fen: start?.fen ?? EMPTY_FEN,
            orientation: bottom,
            lastMove: given.at(-1)?.uci,
            ...(isMovable && legalMoves(start)),
          }}
          onMove={(uci) => startGame('white').move(uci)}
        />
      </div>
      <form class="panel form" onSubmit={submit}>
        <OpponentCard />
        <div class="start">
          <button type="submit" ref={startButton} class="primary large">
            Start the game
          </button>
        </div>
        <OpponentPicker />
        <Options hasFriend={hasFriend}>
          <Segments label="Start" choice={settings.start} options={VARIANTS} />
          {settings.start.value === 'chess960' && (
            <Button icon={Shuffle} label="Shuffle again" onClick={shuffle} />
          )}
          {settings.start.value === 'position' && (
            <>
              <label class="field">
                <span>FEN</span>
                <input
                  type="text"
                  ref={fenField}
                  spellcheck={false}
                  value={settings.givenStart.value.fen}
                  onInput={({ currentTarget }) => {
                    settings.givenStart.value = { fen: currentTarget.value, chess960: false };
                    problem.value = '';
                  }}
                />
              </label>
              {given.length > 0 && (
                <p class="faint">
                  The game keeps the {counted(Math.ceil(given.length / 2), 'move')} that led here.
                </p>
              )}
              <p class="problem" aria-live="assertive">
                {problem}
              </p>
              <Button
                label="Set it up on a board"
                onClick={() => onEdit(start ?? { fen: START_FEN, chess960: false }, bottom)}
              />
            </>
          )}
        </Options>
        {!hasFriend && <RatingCard />}
      </form>
    </div>
  );
}

/** What most games leave as it was. While it is folded away, one line tells it. */
function Options({
  hasFriend,
  children,
}: {
  hasFriend: boolean;
  children: ComponentChildren;
}): VNode {
  const { side, timeControl, isCoached, start } = settings;
  const summary = [
    !hasFriend && capitalised(side.value),
    timeControl.value ? nameOf(timeControl.value) : 'No clock',
    !hasFriend && (isCoached.value ? 'Coach' : 'No coach'),
    start.value !== 'standard' && capitalised(start.value),
  ];
  const setOpen = (details: HTMLDetailsElement, isOpen: boolean) => {
    showsOptions.value = details.open = isOpen;
  };
  return (
    <details
      class="options"
      open={showsOptions.value}
      onToggle={({ currentTarget }) => setOpen(currentTarget, currentTarget.open)}
      // The browser can name a faulty field only if it is in sight.
      onInvalidCapture={({ currentTarget }) => setOpen(currentTarget, true)}
    >
      <summary>
        <SlidersHorizontal size={18} />
        <strong>Options</strong>
        <span class="faint">{summary.filter(Boolean).join(' · ')}</span>
      </summary>
      <div class="form">
        {!hasFriend && <Segments label="Your side" choice={side} options={SIDES} />}
        <ClockPicker />
        {!hasFriend && (
          <Toggle label="Coach: stop my blunders, and warn of threats" isOn={isCoached} />
        )}
        {children}
      </div>
    </details>
  );
}
