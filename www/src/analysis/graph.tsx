import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { advantage, classOf } from 'crosier/game';
import { report } from '../app/notices.js';
import type { StudyReview } from '../storage/studied-game.js';
import { ownScore, type Study } from './study.js';

const HEIGHT = 110;
/** White's part is light and Black's is dark, so these colours work in both themes. */
const COLOURS = { white: '#f4f1e8', cursor: '#4d8dff', middle: '#8c8c8c', own: '#a565e0' };
/** These are lighter than the badges, to show on Black's part too. */
const DOTS = {
  brilliant: '#1fc2b8',
  great: '#3fb35c',
  inaccuracy: '#3d9bdc',
  mistake: '#e69f00',
  blunder: '#e5484d',
};

/** A graph of the score after each move. A click goes to that move. */
export function Graph({ study, review }: { study: Study; review: StudyReview }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const drawing = import('uplot')
      .then(({ default: Plot }) => {
        const isCurrent = study.review.value === review;
        return isCurrent && box.current ? draw(Plot, box.current, study, review) : undefined;
      })
      .catch(report('The graph cannot be drawn'));
    return () => void drawing.then((erase) => erase?.());
  }, [review]);
  return (
    <div
      class="graph"
      ref={box}
      role="img"
      aria-label="The score after each move"
      style={{ height: `${HEIGHT}px` }}
    />
  );
}

/** Returns a function that removes the graph. */
function draw(
  Plot: typeof UPlot,
  box: HTMLElement,
  study: Study,
  { moves }: StudyReview,
): () => void {
  const line = study.reviewedLine.value;
  const scores = [moves[0].best.score, ...moves.map(({ score }) => score)];
  const values = scores.map((score, ply) => advantage(score, line[ply].fen));
  const ownScores = line.map((node, ply) => {
    const score = ownScore(node, moves[ply - 1]);
    return score ? advantage(score, node.fen) : null;
  });
  const marked = Object.keys(DOTS).map((kind) =>
    values.map((value, ply) => (ply > 0 && classOf(moves[ply - 1]) === kind ? value : null)),
  );
  const drawGuides = (plot: UPlot) => {
    const { ctx, bbox } = plot;
    const ply = line.indexOf(study.cursor.peek());
    ctx.fillStyle = COLOURS.middle;
    ctx.fillRect(0, plot.valToPos(0, 'y', true), bbox.width, 1);
    ctx.fillStyle = COLOURS.cursor;
    if (ply >= 0)
      ctx.fillRect(plot.valToPos(ply, 'x', true) - 1, 0, 2 * devicePixelRatio, bbox.height);
  };
  const options: UPlot.Options = {
    width: box.clientWidth,
    height: HEIGHT,
    padding: [0, 0, 0, 0],
    legend: { show: false },
    axes: [{ show: false }, { show: false }],
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: { x: { time: false }, y: { range: [-1.1, 1.1] } },
    series: [
      {},
      { fill: COLOURS.white, fillTo: -1.1, width: 0, points: { show: false } },
      { stroke: COLOURS.own, width: 2, dash: [6, 4], points: { show: false } },
      ...Object.values(DOTS).map((fill) => ({
        paths: () => null,
        points: { show: true, size: 9, width: 0, fill },
      })),
    ],
    hooks: { draw: [drawGuides] },
  };
  const plot = new Plot(options, [[...values.keys()], values, ownScores, ...marked], box);
  plot.over.onclick = ({ offsetX }) => {
    study.cursor.value = line[plot.posToIdx(offsetX)];
  };
  const resizing = new ResizeObserver(() =>
    plot.setSize({ width: box.clientWidth, height: HEIGHT }),
  );
  resizing.observe(box);
  const stopFollowing = effect(() => {
    study.cursor.value;
    plot.redraw(false);
  });
  return () => {
    stopFollowing();
    resizing.disconnect();
    plot.destroy();
  };
}
