import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import '../ui/pages.css';
import './insights.css';
import { SIDES } from '../app/fen.js';
import { ReviewProgress } from '../library/index.js';
import { settings } from '../storage/settings.js';
import { Select } from '../ui/fields.js';
import { useKeptScroll } from '../ui/kept-scroll.js';
import { Clock, Openings, Phases } from './charts.js';
import { compared, compareWithPeers } from './comparing.js';
import { Habits } from './habit-cards.js';
import { findingsProgress, latestGames, reviewed, watchFindings } from './latest-findings.js';
import { NoGames } from './no-games.js';
import { Trend } from './trend.js';
import { TaskCard } from './weekly-task.js';

const RANGES = [
  ['The latest 50 games', 50],
  ['The latest 200 games', 200],
  ['The latest 1,000 games', 1000],
  ['All games', null],
] as const;

export function InsightsView(): VNode | null {
  const games = latestGames.value;
  const findings = reviewed.value;
  const habits = compared.value ?? [];
  useLayoutEffect(watchFindings, []);
  useLayoutEffect(compareWithPeers, []);
  useKeptScroll('insights-scroll', () => document.scrollingElement, !!findings);
  if (!games) return null;
  if (games.length === 0) return <NoGames />;
  return (
    <div class="page insights">
      <section class="card scope" aria-label="The games that count">
        <ReviewProgress />
        <Select<number | null> label="Look at" choice={settings.latestGames} options={RANGES} />
        <Reading />
      </section>
      {findings && (
        <>
          <TaskCard games={habits} />
          <Habits games={habits} />
          <Trend games={findings} />
          <div class="pair">
            <Phases games={findings} />
            <Clock games={findings} />
            {SIDES.map((side) => (
              <Openings key={side} games={games} side={side} />
            ))}
          </div>
        </>
      )}
    </div>
  );
}

function Reading(): VNode | null {
  const progress = findingsProgress.value;
  return progress === undefined ? null : (
    <progress class="loading" aria-label="Reading the reviews" value={progress} />
  );
}
