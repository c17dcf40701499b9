// `crosier/analysis`: the parts for editing, analysing and teaching that the tags and the site
// share. They are apart from `crosier/widgets` so that they load on demand, and may change in any release.

/** @internal */
export { combination, MAX_SOLVER_MOVES } from './combination.js';
/** @internal */
export { EngineLines } from './engine-lines.js';
/** @internal */
export { MoveTools } from './move-tools.js';
/** @internal */
export { type Refutation, refutationOf } from './refutation.js';
