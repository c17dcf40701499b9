import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { messageOf } from '#internal';
import { START_FEN } from '../../model/fen.js';
import { readFen, type Start, whyUnplayable } from '../../model/reading.js';
import { settings } from '../../services/settings.js';
import { edit } from '../../state/editing.js';
import { startGame } from '../../state/playing.js';
import { ChessBoard, legalMoves } from '../parts/board.js';
import { Button } from '../parts/buttons.js';
import { Segments, Select } from '../parts/fields.js';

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

function shownStart(): Start {
  const { fen, chess960 } = settings.givenStart.value;
  try {
    if (settings.start.value === 'position') return readFen(fen, chess960);
  } catch {
    // Starting the game names the fault.
  }
  return { fen: START_FEN, chess960: false };
}

/** Chooses a game. A first move on the board starts one too. */
export function Setup(): VNode {
  const problem = useSignal('');
  const start = shownStart();
  const hasFriend = settings.opponent.value === 'friend';
  const bottom = !hasFriend && settings.side.value === 'black' ? 'black' : 'white';
  const isMovable = settings.start.value === 'standard' && bottom === 'white';
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      problem.value = whyUnplayable(start) ?? '';
      if (!problem.value) startGame();
    } catch (error) {
      problem.value = messageOf(error);
    }
  };
  return (
    <div class="table">
      <div class="stage">
        <div class="player" />
        <ChessBoard
          view={{
            fen: start.fen,
            orientation: bottom,
            ...(isMovable && legalMoves(start)),
          }}
          onMove={(uci) => startGame('white').move(uci)}
        />
        <div class="player" />
      </div>
      <form class="panel form" onSubmit={submit}>
        <h2>{hasFriend ? 'Play a friend on this device' : 'Play Crosier'}</h2>
        <button type="submit" class="primary large">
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
        {settings.start.value === 'position' && (
          <>
            <label class="field">
              <span>FEN</span>
              <input
                type="text"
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
            <Button label="Set it up on a board" onClick={() => edit(start)} />
          </>
        )}
      </form>
    </div>
  );
}
