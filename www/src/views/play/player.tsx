import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { opponent, type Side } from '../../model/fen.js';
import { fensOf, playerName } from '../../model/game.js';
import { capturedBy, lead } from '../../model/material.js';
import type { Play } from '../../model/play.js';
import { formatClock } from '../../model/words.js';
import { Piece } from '../parts/piece.js';

const TICK_MS = 100;
const LOW_MS = 20_000;

interface Props {
  play: Play;
  side: Side;
}

export function Player({ play, side }: Props): VNode {
  const game = play.game.value;
  const points = lead(side, play.fen.value);
  const captured = capturedBy(side, fensOf(game));
  return (
    <div class={`player ${side}`}>
      <strong>{playerName(game, side)}</strong>
      {captured.length > 0 && (
        <span class="captured">
          {captured.map((role, index) => (
            <Piece key={index} piece={opponent(side)[0] + role} />
          ))}
        </span>
      )}
      {points > 0 && <span class="faint lead">+{points}</span>}
      {game.clocks && <Clock play={play} side={side} />}
    </div>
  );
}

function Clock({ play, side }: Props): VNode {
  const ticks = useSignal(0);
  const isRunning = play.runningClock === side;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      ticks.value++;
      play.checkFlag();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  ticks.value;
  const left = play.now.clocks?.[side] ?? 0;
  const classes = ['clock', isRunning && 'running', left < LOW_MS && 'low'];
  return (
    <span class={classes.filter(Boolean).join(' ')} role="timer" aria-label={`${side}'s clock`}>
      {formatClock(left)}
    </span>
  );
}
