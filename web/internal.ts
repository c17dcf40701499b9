// `#internal`: what the site shares with the package's elements and reviews, but users are not
// offered. Unlike an entry of `exports`, it may change at any time.

export { accuracies, judge, rate } from './client/review/accuracy.js';
export {
  additions,
  betterLine,
  ERROR_NAGS,
  readEval,
  readNotes,
  reasonFor,
  writeEval,
} from './client/review/notes.js';
export {
  moveNumberOf,
  opponent,
  ownerOf,
  piecesOf,
  SQUARES,
  START_FEN,
  turnOf,
} from './client/rules/fen.js';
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
