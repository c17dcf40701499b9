// What other features may use of this one.

export { commonestFirst, drawReply, sansTo } from './coverage.js';
export { lineInWords, RatingChoice, SIDE_OPTIONS } from './parts.js';
export {
  adviser,
  coverages,
  departures,
  explore,
  studyRating,
  watchCoverage,
} from './preparing.js';
export { RepertoirePage } from './repertoire-page.js';
