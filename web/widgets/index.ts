// `crosier/widgets`: the parts beside a board that the tags and the site share. They may change in
// any release.

/** @internal */
export { EvaluationBar } from './evaluation-bar.js';
/** @internal */
export { MoveList } from './move-list.js';
/** @internal */
export { stepOfKey, stepperButtons } from './stepper.js';
