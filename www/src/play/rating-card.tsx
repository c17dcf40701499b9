import type { VNode } from 'preact';
import { counted } from '../app/words.js';
import { Button } from '../ui/buttons.js';
import { chooseCharacter, chosenCharacter } from './choices.js';
import { formatRating, myHistory, myRating, suggestedFor } from './rating.js';

/** The graph shows this many of the latest games. */
const SHOWN_GAMES = 50;
/** Its scale runs between multiples of this. */
const GRID = 100;

export function RatingCard(): VNode {
  const ratings = myHistory.value.map(({ rating }) => rating);
  const games = ratings.length - 1;
  const suggested = suggestedFor(myRating.value.rating);
  return (
    <section class="my-rating" aria-label="Your rating">
      <div class="row spread">
        <p>
          <span class="faint">Your rating</span> <strong>{formatRating(myRating.value)}</strong>
        </p>
        {suggested === chosenCharacter.value ? (
          <p class="faint">{suggested.name} is a fair match</p>
        ) : (
          <Button
            label={`Suggested: ${suggested.name}`}
            onClick={() => chooseCharacter(suggested)}
          />
        )}
      </div>
      {games > 0 && <Graph ratings={ratings.slice(-1 - SHOWN_GAMES)} />}
      <p class="faint">
        {games > 0
          ? `Measured against Crosier's levels, not people, in ${counted(games, 'game')}.`
          : "It is measured against Crosier's levels, by games that you finish with no hint or take-back."}
      </p>
    </section>
  );
}

function Graph({ ratings }: { ratings: number[] }): VNode {
  const low = GRID * Math.floor(Math.min(...ratings) / GRID);
  const high = GRID * (Math.floor(Math.max(...ratings) / GRID) + 1);
  const games = ratings.length - 1;
  const points = ratings.map((rating, game) => `${game},${high - rating}`).join(' ');
  const label = `From ${ratings[0]} to ${ratings[games]} in ${counted(games, 'game')}`;
  return (
    <div class="rating-graph" role="img" aria-label={label}>
      <svg viewBox={`0 0 ${games} ${high - low}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${high - low} ${points} ${games},${high - low}`} />
        <polyline points={points} />
        <path d={`M${games} ${high - ratings[games]}h0`} />
      </svg>
      <span>{high}</span>
      <span>{low}</span>
    </div>
  );
}
