// What other features may use of this one.

export { chooseNewGame, playFrom, playing, resumeGame } from './playing.js';
