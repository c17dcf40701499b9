import type { Score } from 'crosier';
import {
  classOf,
  formatScore,
  type MoveClass,
  numberLine,
  PRAISE_NAGS,
  turnOf,
} from 'crosier/game';
import type { Side } from 'crosier/rules';
import type { VNode } from 'preact';
import { SIDES } from '../app/fen.js';
import { capitalised } from '../app/words.js';
import { settings } from '../storage/settings.js';
import type { StudyReview } from '../storage/studied-game.js';
import { revealBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import type { Analyst } from './analyst.js';
import { ClassBadge, MoveJudgement } from './class-badge.js';
import { userIn } from './findability.js';
import { Graph } from './graph.js';
import { MomentLabel, nameOf } from './moment-label.js';
import { errorMoments, keyMoments } from './moments.js';
import { ownScore, type ReviewedError, type Study } from './study.js';
import { startReview } from './studying.js';
import { startTour } from './touring.js';

/** The classes that are counted, each with its name for one move and for several. */
const COUNTED: [MoveClass, string, string][] = [
  ['brilliant', 'brilliant', 'brilliant'],
  ['great', 'great move', 'great moves'],
  ['inaccuracy', 'inaccuracy', 'inaccuracies'],
  ['mistake', 'mistake', 'mistakes'],
  ['blunder', 'blunder', 'blunders'],
];
const LINE_PLIES = 5;

export function ReviewCard({ study, analyst }: { study: Study; analyst: Analyst }): VNode | null {
  const review = analyst.reviewProgress.value === undefined && study.review.value;
  if (!review) return null;
  const errors = study.errors.value;
  return (
    <section class="card review" aria-label="Review">
      <Report study={study} review={review} />
      <KeyMoments study={study} />
      {errors.length > 0 && (
        <details class="all-errors">
          <summary>
            All errors <span class="faint">{errors.length}</span>
          </summary>
          <ul class="errors">
            {errors.map((error) => (
              <ErrorRow key={error.after} study={study} error={error} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function KeyMoments({ study }: { study: Study }): VNode | null {
  const moments = keyMoments(study, study.bottom.value);
  if (moments.length === 0) return null;
  return (
    <div>
      <h3>Key moments</h3>
      <ul class="key-moments">
        {moments.map((moment, index) => (
          <li key={moment.node}>
            <button type="button" onClick={() => startTour('story', index)}>
              <MomentLabel {...moment} tags={study.tags} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Report({ study, review }: { study: Study; review: StudyReview }): VNode {
  const main = study.reviewableLine.value;
  const reviewed = study.reviewedLine.value;
  const isOfMainLine = main[reviewed.length - 1] === reviewed.at(-1);
  return (
    <>
      {!isOfMainLine && (
        <>
          <p role="status">This review is of a line that is now a variation.</p>
          <Button label="Review the main line" disabled={main.length < 2} onClick={startReview} />
        </>
      )}
      <Graph study={study} review={review} />
      {review.moves.some(({ own }) => own?.hasScore) && <BothScores study={study} />}
      <div class="sides">
        {SIDES.map((side) => (
          <Summary key={side} study={study} side={side} accuracy={review.accuracy[side]} />
        ))}
      </div>
      {isOfMainLine && main.length > reviewed.length && (
        <Button label="Review the new moves too" onClick={startReview} />
      )}
    </>
  );
}

/** The review's score for the current move, beside the one that came with the game. */
function BothScores({ study }: { study: Study }): VNode {
  const node = study.cursor.value;
  const judged = study.judged.value.get(node);
  const shown = (score?: Score) => <strong>{score ? formatScore(score) : '–'}</strong>;
  return (
    <div>
      <p>Crosier's score: {shown(judged?.score)}</p>
      <p>The game's (dashed): {shown(ownScore(node, judged))}</p>
    </div>
  );
}

function Summary({
  study,
  side,
  accuracy,
}: {
  study: Study;
  side: Side;
  accuracy: number | null;
}): VNode {
  const movesOf = (name: MoveClass) =>
    [...study.judged.value].flatMap(([node, judged]) => (classOf(judged) === name ? node : []));
  const isUser = userIn(study.tags, settings.myNames.value) === side;
  return (
    <div class={`summary ${side}`}>
      <h3>{nameOf(study.tags, side)}</h3>
      <p>
        <strong class="accuracy">{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</strong>{' '}
        <span class="faint">accuracy</span>
      </p>
      {COUNTED.map(([name, one, several]) => {
        const moves = movesOf(name);
        if (moves.length === 0 && name in PRAISE_NAGS) return null;
        const count = moves.filter(({ fen }) => turnOf(fen) !== side).length;
        return (
          <p key={name} class={count > 0 ? name : 'faint none'}>
            <ClassBadge name={name} />
            {count} {count === 1 ? one : several}
          </p>
        );
      })}
      <Button
        label={`Retry ${isUser ? 'your' : `${capitalised(side)}'s`} mistakes`}
        disabled={errorMoments(study, side).length === 0}
        onClick={() => startTour(side)}
      />
    </div>
  );
}

function ErrorRow({ study, error }: { study: Study; error: ReviewedError }): VNode {
  const { before, after, judgement, best, explanation } = error;
  const better = numberLine(best.pvSan.slice(0, LINE_PLIES), before.fen) || 'claim the draw';
  const visit = () => {
    study.cursor.value = after;
    revealBoard();
  };
  return (
    <li>
      <button type="button" aria-current={study.cursor.value === after} onClick={visit}>
        <MoveJudgement node={after} judged={{ judgement }} />
        {explanation && <span class="why">{explanation.text}</span>}
        <span class="faint">Better: {better}</span>
      </button>
    </li>
  );
}
