// `crosier/widgets`: the parts beside a board that the tags and the site share. They may change in
// any release.

export { EvaluationBar } from './evaluation-bar.js';
export { MoveList } from './move-list.js';
export { stepOfKey, stepperButtons } from './stepper.js';
