import { useSignal } from '@preact/signals';
import { messageOf, START_FEN } from 'crosier/game';
import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { EMPTY_FEN } from '../app/fen.js';
import { type Start, whyUnplayable } from '../app/reading.js';
import { settings } from '../storage/settings.js';
import { ChessBoard, legalMoves } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { Segments, Select } from '../ui/fields.js';
import { useLostFocus } from '../ui/focus.js';
import type { PlayLinks } from './links.js';
import { chosenStart, shuffle, startGame } from './playing.js';

const TITLES = ['Learner', 'Casual', 'Improver', 'Club', 'Expert', 'Master', 'Grandmaster'];
const STRENGTHS = [
  ...Array.from({ length: 14 }, (_, step) => {
    const elo = 400 + 200 * step;
    return [`${elo} · ${TITLES[step >> 1]}`, elo] as const;
  }),
  ['Full strength', null] as const,
];
const CLOCKS = [
  ['None', null] as const,
  ...['1+0', '2+1', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0'].map((name) => {
    const [minutes, seconds] = name.split('+').map(Number);
    return [name, { baseMs: minutes * 60_000, incrementMs: seconds * 1000 }] as const;
  }),
];
const OPPONENTS = [
  ['Crosier', 'engine'],
  ['A friend', 'friend'],
] as const;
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
      problem.value = whyUnplayable(chosenStart()) ?? '';
      if (!problem.value) startGame();
    } catch (error) {
      problem.value = messageOf(error);
    }
    if (!problem.value) return;
    // On a phone, the field and its message lie a screen below the button.
    fenField.current?.focus({ preventScroll: true });
    fenField.current?.scrollIntoView({ block: 'center' });
  };
  return (
    <div class="table">
      <div class="stage">
        <div class="player" />
        <ChessBoard
          view={{
            fen: start?.fen ?? EMPTY_FEN,
            orientation: bottom,
            ...(isMovable && legalMoves(start)),
          }}
          onMove={(uci) => startGame('white').move(uci)}
        />
        <div class="player" />
      </div>
      <form class="panel form" onSubmit={submit}>
        <h2>{hasFriend ? 'Play a friend on this device' : 'Play Crosier'}</h2>
        <button type="submit" ref={startButton} class="primary large">
          Start the game
        </button>
        <Segments label="Opponent" choice={settings.opponent} options={OPPONENTS} />
        {!hasFriend && (
          <>
            <Segments label="Your side" choice={settings.side} options={SIDES} />
            <Select label="Strength" choice={settings.elo} options={STRENGTHS} />
          </>
        )}
        <Select label="Clock" choice={settings.timeControl} options={CLOCKS} />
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
            <p class="problem" aria-live="assertive">
              {problem}
            </p>
            <Button
              label="Set it up on a board"
              onClick={() => onEdit(start ?? { fen: START_FEN, chess960: false }, bottom)}
            />
          </>
        )}
      </form>
    </div>
  );
}
