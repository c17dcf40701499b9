// `crosier/game`: the loop that runs a game, with its clocks and opponents. It needs no document.

export { GameLoop, type LoopOptions } from './loop.js';
export { engineOpponent, type Opponent } from './opponent.js';
export { type Ending, type GameState, startGame, type TimeControl } from './state.js';
