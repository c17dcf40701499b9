// What other features may use of this one.

export { practisedHabit } from './chosen-habits.js';
export type { GameError } from './findings.js';
export { HABITS, type Habit, habitName } from './habits.js';
export { latestGames, reviewed, watchFindings } from './latest-findings.js';
