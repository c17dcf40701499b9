// What other features may use of this one.

export { myGames } from './catalogue.js';
export { type MyGame, type Outcome, outcomeOf } from './my-games.js';
export { NoGames } from './no-games.js';
export { openSaved } from './open-saved.js';
export { open } from './paste-drop.js';
export { ReviewProgress } from './review-progress.js';
