import type { Score } from 'crosier';
import { formatScore, knownTag, turnOf } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { ChartLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { SIDES } from '../app/fen.js';
import { capitalised, numberLine } from '../app/words.js';
import { personIn } from '../storage/played-game.js';
import type { StudyReview } from '../storage/studied-game.js';
import { revealBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import type { Analyst } from './analyst.js';
import { Graph } from './graph.js';
import { MoveJudgement } from './reason.js';
import { retriable } from './retry.js';
import { startRetry } from './retrying.js';
import { ownScore, type ReviewedError, type Study } from './study.js';
import { startReview } from './studying.js';

const PLURALS = { inaccuracy: 'inaccuracies', mistake: 'mistakes', blunder: 'blunders' };
const LINE_PLIES = 5;

export function ReviewCard({ study, analyst }: { study: Study; analyst: Analyst }): VNode {
  const review = study.review.value;
  const progress = analyst.reviewProgress.value;
  const isEmpty = study.reviewableLine.value.length < 2;
  return (
    <section class="card review" aria-label="Review">
      {progress !== undefined ? (
        <div class="reviewing">
          <progress aria-label="Reviewing" value={progress} />
          <Button label="Cancel" onClick={() => analyst.cancelReview()} />
        </div>
      ) : review ? (
        <Report study={study} review={review} />
      ) : (
        <Button
          icon={ChartLine}
          label="Review this game"
          isPrimary
          disabled={isEmpty}
          onClick={startReview}
        />
      )}
      <ul class="errors">
        {analyst.errors.value.map((error) => (
          <ErrorRow key={error.after} study={study} error={error} />
        ))}
      </ul>
    </section>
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
  const own = study.errors.value.filter(({ before }) => turnOf(before.fen) === side);
  const colour = capitalised(side);
  const name = knownTag(study.tags[colour]) || colour;
  return (
    <div class={`summary ${side}`}>
      <h3>{name}</h3>
      <p>
        <strong class="accuracy">{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</strong>{' '}
        <span class="faint">accuracy</span>
      </p>
      {Object.entries(PLURALS).map(([judgement, plural]) => {
        const count = own.filter((error) => error.judgement === judgement).length;
        return (
          <p key={judgement} class={count > 0 ? judgement : 'faint'}>
            {count} {count === 1 ? judgement : plural}
          </p>
        );
      })}
      <Button
        label={`Retry ${personIn(study.tags) === side ? 'your' : `${colour}'s`} mistakes`}
        disabled={retriable(own, side).length === 0}
        onClick={() => startRetry(side)}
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
        <MoveJudgement node={after} judgement={judgement} />
        {explanation && <span class="why">{explanation.text}</span>}
        <span class="faint">Better: {better}</span>
      </button>
    </li>
  );
}
