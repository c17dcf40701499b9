// What other features may use of this one.

export type { Guest } from '../storage/played-game.js';
export type { GuestPlayer } from './guests.js';
export { chooseNewGame, playFrom, playGuest, playing, resumeGame } from './playing.js';
export { myLevel } from './rating.js';
