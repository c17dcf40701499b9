// What other features may use of this one.

export { CHAPTERS, type Goal, LESSONS, type Lesson } from './lessons.js';
export { endingProblem, MOVES_TO_HOLD } from './referee.js';
export { type Ending, variantsOf } from './variants.js';
