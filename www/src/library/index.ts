// What other features may use of this one.

export { myGames } from './catalogue.js';
export { type MyGame, type Outcome, outcomeOf, playedOn } from './my-games.js';
export { open } from './open.js';
export { openSaved } from './open-saved.js';
export { ReviewProgress } from './review-progress.js';
