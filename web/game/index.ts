// `crosier/game`: the loop that plays a game, the tree that holds one with its variations, and the
// words for both. It needs no document.

export type { Ending, GameState, TimeControl } from '../common/types.js';
export { Comment } from './comment.js';
export { glyphOf } from './glyphs.js';
export { GameLoop, type LoopOptions } from './loop.js';
export { MoveTree } from './move-tree.js';
export { engineOpponent, type Opponent } from './opponent.js';
export { describeScore, formatScore } from './scores.js';
export { startGame } from './state.js';
export { MoveNode } from './tree.js';
export { describeEnding, formatClock, numberLine } from './words.js';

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
export { tagsOf } from '../common/tags.js';
/** @internal */
export { arrowsOf, BADGES, badgeOn, classOf, type MoveClass, nagOf } from './badges.js';
/** @internal */
export { joinComments } from './comment.js';
/** @internal */
export { ERROR_NAGS, isMoveMark, PRAISE_NAGS } from './glyphs.js';
/** @internal */
export type { Original } from './move-tree.js';
/** @internal */
export { advantage, finalScore, leadOf } from './scores.js';
/** @internal */
export { DRAW, positionOf, winFor } from './state.js';
/** @internal */
export { announced, knownTag, messageOf, moveNumber, pieceName, titleOf } from './words.js';
