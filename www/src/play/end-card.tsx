import './end-card.css';
import { useSignal } from '@preact/signals';
import { BADGES, classOf, describeEnding, moveNumber, opponent, winFor } from 'crosier/game';
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playEngine } from '../app/engines.js';
import { fensOf, type PlayedGame, scoreOf, shortName } from '../storage/played-game.js';
import { results } from '../storage/results.js';
import { IconButton } from '../ui/buttons.js';
import { findHighlights, type Highlight, type Highlights } from './highlights.js';
import { outcomeOf } from './outcome.js';
import { challenge } from './playing.js';
import { PlayerPortrait, Portrait } from './portrait.js';
import { formatRating, myHistory, myLevel, myRating, suggestedFor } from './rating.js';

const CONFETTI = 28;
const SCORES = { 0: '0', 0.5: '½', 1: '1' } as Record<number, string>;

export interface EndCardProps {
  /** A game that has ended. */
  game: PlayedGame;
  /** Shows the position after this many plies. */
  onVisit(ply: number): void;
  onClose(): void;
  /** The buttons. */
  children: ComponentChildren;
}

function headingOf(game: PlayedGame): string {
  const winner = [game.side, opponent(game.side)].find(
    (side) => game.ending?.result === winFor(side),
  );
  if (!winner) return "It's a draw";
  return `${shortName(game, winner)} won${outcomeOf(game) === 'won' ? '!' : ''}`;
}

export function EndCard({ game, onVisit, onClose, children }: EndCardProps): VNode {
  const outcome = outcomeOf(game);
  const score = scoreOf(game);
  return (
    <div class={`ending is-${outcome}`}>
      {outcome === 'won' && <Confetti />}
      <section class="end-card" aria-label="The game has ended">
        <div class="result-banner">
          <h2>{headingOf(game)}</h2>
          <p>{game.forfeit ?? (game.ending && describeEnding(game.ending))}</p>
          <div class="versus" aria-hidden="true">
            <PlayerPortrait game={game} side={game.side} />
            {SCORES[score]} – {SCORES[1 - score]}
            <PlayerPortrait game={game} side={opponent(game.side)} />
          </div>
          <IconButton icon={X} label="See the board" onClick={onClose} />
        </div>
        <div class="form">
          {!game.opponent && !game.guest && <RatingChange game={game} />}
          <Moments game={game} onVisit={onVisit} />
          {children}
        </div>
      </section>
    </div>
  );
}

function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        // Steps of the golden ratio scatter the pieces evenly.
        <i key={piece} style={{ '--across': (piece * 0.618) % 1, '--late': piece / CONFETTI }} />
      ))}
    </div>
  );
}

function RatingChange({ game }: { game: PlayedGame }): VNode {
  const index = results.value.findIndex(({ id }) => id === game.startedAt);
  const [before, after] = index < 0 ? [] : myHistory.value.slice(index, index + 2);
  const change = after && after.rating - before.rating;
  const next = suggestedFor(myRating.value.rating);
  return (
    <div class="row spread rating-change">
      {after ? (
        <p>
          <span class="faint">Your rating</span>
          <strong>{formatRating(after)}</strong>{' '}
          <strong class={change < 0 ? 'fall' : 'gain'}>
            {change < 0 ? '−' : '+'}
            {Math.abs(change)}
          </strong>
        </p>
      ) : (
        <p class="faint">
          {game.isRated === false ? 'Not rated, after a hint or a take-back' : 'Not rated'}
        </p>
      )}
      {next.name !== game.character && (
        <button type="button" class="button" onClick={() => challenge(next)}>
          <Portrait character={next} />
          Play {next.name} next
        </button>
      )}
    </div>
  );
}

function Moments({ game, onVisit }: Pick<EndCardProps, 'game' | 'onVisit'>): VNode {
  const found = useSignal<Highlights | undefined>(undefined);
  useEffect(() => {
    const stopper = new AbortController();
    // The card does without them, and Review reports an engine that has failed.
    findHighlights(playEngine, game, myLevel.peek(), stopper.signal)
      .catch(() => ({}))
      .then((highlights) => {
        found.value = highlights;
      });
    return () => stopper.abort();
  }, []);
  const moment = (label: string, highlight?: Highlight) => {
    const badge = highlight && BADGES[classOf({ ...highlight.judged, merit: praiseOf(highlight) })];
    return (
      <button
        type="button"
        disabled={!highlight}
        onClick={() => highlight && onVisit(highlight.index + 1)}
      >
        <span class="faint">{label}</span>
        <strong>
          {badge && (
            <i style={{ backgroundColor: badge.color }} data-text={badge.text} aria-hidden="true" />
          )}
          {highlight
            ? `${moveNumber(fensOf(game)[highlight.index])} ${highlight.judged.san}`
            : found.value
              ? 'None'
              : 'Looking…'}
        </strong>
      </button>
    );
  };
  return (
    <div class="highlights" aria-busy={!found.value}>
      {moment(game.opponent ? 'Best move' : 'Your best move', found.value?.best)}
      {moment('Turning point', found.value?.turningPoint)}
    </div>
  );
}

/** Being theory is no reason why a move is named here. */
const praiseOf = ({ judged: { merit } }: Highlight) => (merit === 'book' ? undefined : merit);
