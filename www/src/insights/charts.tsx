import type { Side } from 'crosier/rules';
import type { VNode } from 'preact';
import { openingNamer } from '../app/openings.js';
import { capitalised, counted } from '../app/words.js';
import type { MyGame } from '../library/index.js';
import { Bars } from './bars.js';
import type { Reviewed } from './latest-findings.js';
import { byClock, byOpening, byPhase, CLOCK_BANDS, LEAST, type Results } from './statistics.js';

const OUTCOMES = ['won', 'drawn', 'lost'] as const;

export function Phases({ games }: { games: Reviewed[] }): VNode {
  const phases = byPhase(games);
  const known = phases.flatMap(({ accuracy }) => accuracy ?? []);
  const bars = phases.map(({ phase, games: count, accuracy }) => ({
    name: capitalised(phase),
    value: accuracy,
    text: `${accuracy?.toFixed(0)}%`,
    basis: counted(count, 'game'),
    isWorst: known.length > 1 && accuracy === Math.min(...known),
  }));
  return (
    <section class="card form" aria-labelledby="phases-heading">
      <h2 id="phases-heading">Accuracy by phase</h2>
      <p class="faint">
        The opening is the first 12 moves. The endgame has about three pieces a side, or fewer.
      </p>
      <Bars bars={bars} max={100} />
    </section>
  );
}

export function Clock({ games }: { games: Reviewed[] }): VNode {
  const bands = byClock(games);
  const known = bands.flatMap(({ rate }) => rate ?? []);
  const worst = Math.max(...known, 1);
  const bars = bands.map(({ moves, rate }, band) => {
    const least = 100 * CLOCK_BANDS[band];
    const most = 100 * CLOCK_BANDS[band - 1];
    return {
      name: band === 0 ? `Over ${least}%` : least === 0 ? `Under ${most}%` : `${least}–${most}%`,
      value: rate,
      text: `${rate?.toFixed(1)}`,
      basis: counted(moves, 'move'),
      isWorst: known.length > 1 && rate === worst,
    };
  });
  return (
    <section class="card form" aria-labelledby="clock-heading">
      <h2 id="clock-heading">Errors against time left</h2>
      <p class="faint">
        Mistakes and blunders in 100 moves, by how much of your starting time you had. Daily games
        are left out.
      </p>
      {bands.some(({ moves }) => moves > 0) ? (
        <Bars bars={bars} max={worst} />
      ) : (
        <p>No reviewed game has its clock times.</p>
      )}
    </section>
  );
}

export function Openings({ games, side }: { games: MyGame[]; side: Side }): VNode {
  const { all, openings } = byOpening(games, side, openingNamer.value);
  return (
    <section class="card form" aria-labelledby={`${side}-heading`}>
      <h2 id={`${side}-heading`}>Results as {capitalised(side)}</h2>
      <p class="faint legend">
        {OUTCOMES.map((outcome) => (
          <span key={outcome}>
            <i class={outcome} /> {capitalised(outcome)}
          </span>
        ))}
        <span>Under {LEAST.games} games are too few for a score.</span>
      </p>
      {all.games === 0 ? (
        <p>None of these games has a result with this colour.</p>
      ) : (
        <table class="bars results">
          <tbody>
            {[all, ...openings].map((results) => (
              <ResultsRow key={results.name} {...results} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function ResultsRow(results: Results): VNode {
  const { name, games, score } = results;
  return (
    <tr>
      <th scope="row">
        {name} <span class="faint">{counted(games, 'game')}</span>
      </th>
      <td class="track">
        <span class="bar">
          {OUTCOMES.filter((outcome) => results[outcome] > 0).map((outcome) => (
            <span key={outcome} class={outcome} style={{ flex: `${results[outcome]} 0 auto` }}>
              {results[outcome]}
              <span class="spoken"> {outcome}</span>
            </span>
          ))}
        </span>
      </td>
      <td class="figure">{score === undefined ? '–' : `${Math.round(score)}%`}</td>
    </tr>
  );
}
