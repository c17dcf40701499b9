// What stands beside a board, in the tags and on Crosier's own site. It may change in any release.

export { EvaluationBar } from './evaluation-bar.js';
export { MoveList } from './move-list.js';
export { stepOfKey, stepperButtons } from './stepper.js';
