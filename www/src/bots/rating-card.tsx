import { opponent } from 'crosier/game';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { downloadPgn } from '../app/download.js';
import { remembered } from '../app/tab.js';
import { counted } from '../app/words.js';
import { Button } from '../ui/buttons.js';
import { Segments } from '../ui/fields.js';
import { type BotGame, pointsOf, toPgnGame } from './bot-game.js';
import { type RatingTrial, running } from './trials.js';
import { describeInterval, describeRating } from './wording.js';

const RESULTS = [
  ['Lost', 0],
  ['Drawn', 0.5],
  ['Won', 1],
] as const;

const listedPoints = remembered<number>('bot-results', 0);

interface Props {
  trial: RatingTrial;
  onReview(game: BotGame): void;
}

export function RatingCard({ trial, onReview }: Props): VNode {
  const { name, games, planned, rating, earlier } = trial;
  const card = useRef<HTMLDivElement>(null);
  // On a phone, the card lies below the button that was pressed.
  useEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), []);
  const forfeits = games.filter(({ forfeit }) => forfeit).length;
  const headline = rating ? describeRating(rating) : running.value ? '…' : 'No rating';
  return (
    <section class="card form" aria-labelledby="bot-rating">
      <div class="bot-rating" ref={card}>
        <h2 id="bot-rating">{`${name}'s rating${running.value ? ' so far' : ''}`}</h2>
        <p role="status" aria-busy={!!running.value}>
          <strong>{headline}</strong> {rating && describeInterval(rating)}
        </p>
        <p class="faint">
          {running.value ? `${games.length} of ${planned} games` : counted(games.length, 'game')}{' '}
          against levels that play as people do on Lichess.
          {earlier && ` Before, ${earlier.name} was rated ${describeRating(earlier.rating)}.`}
        </p>
        {running.value && <progress aria-label="Games" value={games.length} max={planned} />}
        {forfeits > 0 && (
          <p class="problem">It forfeited {counted(forfeits, 'game')}. The console says why.</p>
        )}
      </div>
      {games.length > 0 && <Games trial={trial} onReview={onReview} />}
    </section>
  );
}

function Games({ trial: { name, games }, onReview }: Props): VNode {
  const withPoints = (points: number) => games.filter((game) => pointsOf(game) === points);
  const options = RESULTS.map(
    ([word, points]) => [`${word} ${withPoints(points).length}`, points] as const,
  );
  return (
    <>
      <Segments
        label="Open a game, and the coach explains its errors"
        choice={listedPoints}
        options={options}
      />
      <ul class="bot-games">
        {withPoints(listedPoints.value).map((game) => (
          <li key={games.indexOf(game)}>
            <button type="button" disabled={game.sans.length === 0} onClick={() => onReview(game)}>
              {game.names[opponent(game.side)]}
              <span class="faint">
                {game.ending?.reason.replace('-', ' ')},{' '}
                {counted(Math.ceil(game.sans.length / 2), 'move')}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Button
        icon={Download}
        label="Export the games"
        onClick={() => downloadPgn(name, games.map(toPgnGame))}
      />
    </>
  );
}
