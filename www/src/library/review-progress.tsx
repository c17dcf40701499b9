import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../app/words.js';
import { settings } from '../storage/settings.js';
import { Button } from '../ui/buttons.js';
import { myGames } from './catalogue.js';
import { reviewTimes, underReview, unreviewed } from './reviewing.js';

const MINUTE_MS = 60_000;

function timeLeft(games: number): string {
  const times = reviewTimes.value;
  if (times.length < 2) return '';
  const meanMs = times.reduce((sum, ms) => sum + ms) / times.length;
  const minutes = Math.ceil((games * meanMs) / MINUTE_MS);
  return `About ${minutes < 100 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour')} to go.`;
}

/** The progress of the background reviews, in whichever tab they run. */
export function ReviewProgress(): VNode {
  const total = myGames.value?.length ?? 0;
  const left = unreviewed.value.length;
  if (left === 0)
    return (
      <p>{total === 1 ? 'Your game is' : `All ${counted(total, 'game')} of yours are`} reviewed.</p>
    );
  const done = total - left;
  const isRenewal = unreviewed.value.every(({ accuracy }) => accuracy);
  const isOn = settings.isReviewing.value;
  const partial = underReview.value?.analyst.reviewProgress.value ?? 0;
  return (
    <div class="review-progress">
      <p>
        <strong>
          {isRenewal
            ? `${counted(left, 'older review')} to renew. Your notes and puzzles stay.`
            : `${done.toLocaleString('en')} of ${counted(total, 'game')} reviewed.`}
        </strong>{' '}
        <span class="faint">
          {isOn ? timeLeft(left) || 'The newest go first.' : done > 0 && 'Paused.'}
        </span>
      </p>
      <progress aria-label="Reviews" value={done + partial} max={total} />
      <Button
        icon={isOn ? Pause : Play}
        label={isOn ? 'Pause' : isRenewal ? 'Renew them' : done > 0 ? 'Resume' : 'Review them'}
        onClick={() => {
          settings.isReviewing.value = !isOn;
        }}
      />
    </div>
  );
}
