// What the explorer and the page of the repertoire both show.

import type { ReviewedMove } from 'crosier';
import { numberLine, START_FEN } from 'crosier/game';
import type { VNode } from 'preact';
import type { Repertoire } from '../storage/repertoire.js';
import { settings } from '../storage/settings.js';
import { choiceOf, Select } from '../ui/fields.js';
import type { Coverage, Gap } from './coverage.js';
import { coverages, coveredMove, studyRating } from './preparing.js';

const RATINGS = Array.from({ length: 19 }, (_, step) => 600 + 100 * step);

export const SIDE_OPTIONS = [
  ['As White', 'white'],
  ['As Black', 'black'],
] as const;

export const percent = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;

export const lineInWords = (sans: string[]): string => numberLine(sans, START_FEN) || 'the start';

export const reasonOf = ({ san, explanation }: ReviewedMove): string =>
  explanation?.text ?? `${san} is an error.`;

export function RatingChoice(): VNode {
  const rating = studyRating.value;
  const options = [...new Set([...RATINGS, rating])].sort((a, b) => a - b);
  const choose = (chosen: number) => {
    settings.studyRating.value = chosen;
  };
  return (
    <Select
      label="Players rated"
      choice={choiceOf(rating, choose)}
      options={options.map((each) => [`${each}`, each] as const)}
    />
  );
}

/** The share of games that stay inside up to the chosen move, and the gaps up to there. */
export function coverageUpTo(
  repertoire: Repertoire,
): (Pick<Coverage, 'shares'> & { share: number; gaps: Gap[]; isStale: boolean }) | undefined {
  const coverage = coverages.value[repertoire.side];
  if (!coverage || repertoire.isEmpty) return;
  const { shares, gaps, of } = coverage;
  const last = coveredMove.value;
  const early = gaps.filter(({ move }) => move <= last);
  return { shares, share: shares[last - 1], gaps: early, isStale: of !== repertoire };
}
