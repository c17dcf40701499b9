// `crosier/game`: the loop that runs a game, with its clocks and opponents. It needs no document.

export { GameLoop, type LoopOptions } from './loop.js';
export { engineOpponent, type Opponent } from './opponent.js';
export { type Ending, type GameState, startGame, type TimeControl } from './state.js';

// Crosier's own site needs these too. They may change in any release.

/** @internal */
export {
  moveNumberOf,
  NULL_MOVE,
  opponent,
  ownerOf,
  piecesOf,
  ROLES,
  SQUARES,
  START_FEN,
  turnOf,
} from '../common/fen.js';
/** @internal */
export { Comment, joinComments } from './comment.js';
/** @internal */
export { advantage, finalScore, formatScore } from './scores.js';
/** @internal */
export { DRAW, positionOf, winFor } from './state.js';
/** @internal */
export { MoveNode } from './tree.js';
/** @internal */
export {
  announced,
  describeEnding,
  ERROR_NAGS,
  glyphOf,
  knownTag,
  messageOf,
  moveNumber,
  PRAISE_NAGS,
  pieceName,
  titleOf,
} from './words.js';
