// The head of the panel: the way to a review, and then what the review has to say.

import { ChartLine, Footprints, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../app/words.js';
import { Button } from '../ui/buttons.js';
import type { Analyst } from './analyst.js';
import { Reason } from './reason.js';
import type { Study } from './study.js';
import { startReview } from './studying.js';
import { startTour } from './touring.js';

interface Props {
  study: Study;
  analyst: Analyst;
}

export function Coach({ study, analyst }: Props): VNode {
  const progress = analyst.reviewProgress.value;
  const review = study.review.value;
  const node = study.cursor.value;
  const judged = study.judged.value.get(node);
  const isAtEnd = node === study.reviewedLine.value.at(-1) && !judged?.explanation;
  if (review && progress === undefined && (node === study.root || (isAtEnd && !judged?.chance)))
    return <Opening study={study} />;
  return (
    <>
      {progress !== undefined && (
        <div class="reviewing">
          <progress aria-label="Reviewing" value={progress} />
          <Button label="Cancel" onClick={() => analyst.cancelReview()} />
        </div>
      )}
      {progress === undefined && !review && (
        <div class="actions">
          <Button
            icon={ChartLine}
            label="Review this game"
            isPrimary
            disabled={study.reviewableLine.value.length < 2}
            onClick={startReview}
          />
        </div>
      )}
      <Reason study={study} analyst={analyst} />
    </>
  );
}

/** How the game went, and the way into its key moments. */
function Opening({ study }: { study: Study }): VNode {
  const { summary, keyMoments } = study.review.value ?? {};
  const count = study.keyMoves.value.length;
  const box = useRef<HTMLElement>(null);
  // On a phone it lies under the board, at the foot of the screen.
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [summary]);
  return (
    <section class="reason story-opening" aria-label="The story" ref={box}>
      <p>
        {keyMoments
          ? summary
          : 'This review is from an earlier version. A new one has better reasons, and tells the story of the game. Your notes stay.'}
      </p>
      <div class="actions">
        {!keyMoments && (
          <Button icon={RefreshCw} label="Renew the review" isPrimary onClick={startReview} />
        )}
        {count > 0 && (
          <Button
            icon={Footprints}
            label={`Play through ${counted(count, 'key moment')}`}
            isPrimary
            onClick={() => startTour('story')}
          />
        )}
      </div>
    </section>
  );
}
