import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { counted } from '../app/words.js';
import { type MyGame, openSaved } from '../library/index.js';
import { settings } from '../storage/settings.js';
import type { Reviewed } from './latest-findings.js';
import { LEAST, mean, trend } from './statistics.js';

const HEIGHT = 220;
/** These colours work in both themes. */
const COLOURS = { line: '#3f9a6e', dots: 'rgb(128 140 132 / 55%)', grid: 'rgb(128 128 128 / 20%)' };
const DAY = new Intl.DateTimeFormat([], { dateStyle: 'medium' });

interface Point {
  game: MyGame;
  accuracy: number;
}

export function Trend({ games }: { games: Reviewed[] }): VNode {
  const points = games
    .flatMap(({ game, accuracy }) => (accuracy === null ? [] : { game, accuracy }))
    .reverse();
  const { span, means } = trend(points.map(({ accuracy }) => accuracy));
  const box = useRef<HTMLDivElement>(null);
  useEffect(
    () => (box.current ? draw(box.current, points, means) : undefined),
    [games, settings.theme.value],
  );
  const percent = (some: Point[]) => `${Math.round(mean(some.map(({ accuracy }) => accuracy)))}%`;
  return (
    <section class="card form" aria-labelledby="trend-heading">
      <h2 id="trend-heading">Accuracy over time</h2>
      {points.length < LEAST.reviewed ? (
        <p class="faint">
          Too few games to tell: a trend needs {LEAST.reviewed} reviewed games, and you have{' '}
          {points.length}.
        </p>
      ) : (
        <>
          <p>
            <strong class="accuracy">{percent(points)}</strong>{' '}
            <span class="faint">
              over {counted(points.length, 'game')}: {percent(points.slice(0, span))} in the first{' '}
              {span}, and {percent(points.slice(-span))} in the latest {span}. Each dot is a game,
              and opens it.
            </span>
          </p>
          <div
            class="trend"
            ref={box}
            role="img"
            aria-label={`The accuracy of each game, and its mean over ${span} games`}
            style={{ height: `${HEIGHT}px` }}
          />
        </>
      )}
    </section>
  );
}

/** Games are spaced evenly, since people play in bursts. Returns a function that removes the chart. */
function draw(box: HTMLElement, points: Point[], means: (number | null)[]): () => void {
  const stroke = () => getComputedStyle(box).color;
  const labelOf = (index: number) => {
    const playedAt = points[index]?.game.playedAt;
    return playedAt === undefined ? points[index] && `Game ${index + 1}` : DAY.format(playedAt);
  };
  const options: UPlot.Options = {
    width: box.clientWidth,
    height: HEIGHT,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: [-0.6, points.length - 0.4] },
      y: { range: (_, least) => [Math.min(50, 10 * Math.floor(least / 10)), 100] },
    },
    axes: [
      {
        stroke,
        size: 28,
        space: 110,
        grid: { show: false },
        ticks: { show: false },
        values: (_, ticks) => ticks.map((tick) => labelOf(tick) ?? null),
      },
      {
        stroke,
        size: 44,
        grid: { stroke: COLOURS.grid, width: 1 },
        ticks: { show: false },
        values: (_, ticks) => ticks.map((tick) => `${tick}%`),
      },
    ],
    series: [
      {},
      {
        paths: () => null,
        points: { show: true, size: points.length > 300 ? 3 : 7, width: 0, fill: COLOURS.dots },
      },
      { stroke: COLOURS.line, width: 3, points: { show: false } },
    ],
  };
  const plot = new UPlot(
    options,
    [[...points.keys()], points.map(({ accuracy }) => accuracy), means],
    box,
  );
  plot.over.onclick = ({ offsetX }) => openSaved(points[plot.posToIdx(offsetX)].game.id);
  const resizing = new ResizeObserver(() =>
    plot.setSize({ width: box.clientWidth, height: HEIGHT }),
  );
  resizing.observe(box);
  return () => {
    resizing.disconnect();
    plot.destroy();
  };
}
