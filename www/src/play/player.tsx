import { useSignal } from '@preact/signals';
import { formatClock, leadOf, opponent, positionOf, ROLES } from 'crosier/game';
import type { Role, Side } from 'crosier/rules';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { rules } from '../app/rules.js';
import { shortName } from '../storage/played-game.js';
import { Piece } from '../ui/piece.js';
import type { Play } from './play.js';
import { BotTag, PlayerPortrait } from './portrait.js';
import { formatRating, myRating } from './rating.js';

const TICK_MS = 100;
const LOW_MS = 20_000;

const letterOf = (role: Role) => Object.keys(ROLES).find((letter) => ROLES[letter] === role);

interface Props {
  play: Play;
  side: Side;
}

export function Player({ play, side, edge }: Props & { edge: 'top' | 'bottom' }): VNode {
  const game = play.game.value;
  const material = rules.internal.material(positionOf(game));
  const { captured } = material[side];
  const points = leadOf(material, side);
  const isProgram = !game.opponent && side !== game.side;
  const isMeasured = !game.opponent && !game.guest;
  return (
    <div class={`player ${side} ${edge}`}>
      <PlayerPortrait game={game} side={side} />
      <div>
        <p class="name">
          <strong>{shortName(game, side)}</strong>{' '}
          <span class="faint">
            {isProgram ? game.elo : isMeasured && formatRating(myRating.value)}
          </span>{' '}
          {isProgram && <BotTag />}
        </p>
        <p class="material">
          {captured.length > 0 && (
            <span class="captured">
              {captured.map((role, index) => (
                <Piece key={index} piece={opponent(side)[0] + letterOf(role)} />
              ))}
            </span>
          )}
          {points > 0 && <span class="faint lead">+{points}</span>}
        </p>
      </div>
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
