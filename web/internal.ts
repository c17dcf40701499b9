// `#internal`: what the site shares with the package's elements and reviews, but users are not
// offered. Unlike an entry of `exports`, it may change at any time.

export {
  moveNumberOf,
  opponent,
  ownerOf,
  piecesOf,
  SQUARES,
  START_FEN,
  turnOf,
} from './common/fen.js';
export { accuracies, judge, rate } from './engine/review/accuracy.js';
export {
  additions,
  betterLine,
  ERROR_NAGS,
  readEval,
  readNotes,
  reasonFor,
  writeEval,
} from './engine/review/notes.js';
export { Comment, joinComments } from './game/comment.js';
export { advantage, finalScore, formatScore } from './game/scores.js';
export { DRAW, positionOf, winFor } from './game/state.js';
export { MoveNode, PASS } from './game/tree.js';
export {
  announced,
  describeEnding,
  glyphOf,
  knownTag,
  messageOf,
  moveNumber,
  pieceName,
  titleOf,
} from './game/words.js';
