// The words of a review.

/** The build reads this JSON from the engine's source, so that its English is written only once. */
declare const ENGINE_MESSAGES: string;

const messages: Record<string, string> = {
  ...JSON.parse(ENGINE_MESSAGES),

  // Why a try is wrong, where the review's own sentence would give the answer away
  'review.allowsMate': 'It allows mate in {mateIn}, by {answer}',
  'review.youLose': 'After {answer} you lose {won:lost}[ for {given:lost}]',
  'review.youStand': 'After {answer} you are {after:you}, where you could be {before:you}',
  'review.scoreDrops': 'After {answer} the score is {now}, where it could be {could}',

  // The classes of moves
  'class.best': 'Best',
  'class.good': 'Good',
  'class.book': 'Book',
  'class.great': 'Great',
  'class.brilliant': 'Brilliant',
  'class.inaccuracy': 'Inaccuracy',
  'class.mistake': 'Mistake',
  'class.blunder': 'Blunder',
  'merit.book': 'It is known opening theory.',
  'merit.great': 'It was the only good move.',
  'merit.brilliant': 'It is a sound sacrifice, and was the only good move.',
  accuracy: 'Accuracy: White {white}%, Black {black}%',

  // How a side stands
  'term.lost': 'lost',
  'term.difficult': 'difficult',
  'term.level': 'level',
  'term.favourable': 'favourable',
  'term.winning': 'winning',
  'term.lost.you': 'losing',
  'term.difficult.you': 'worse',
  'term.favourable.you': 'better',

  // Counting pieces
  'term.2': 'two',
  'term.3': 'three',
  'term.queen.lost': 'the queen',
  'term.king.a': 'a king',
  'term.queen.a': 'a queen',
  'term.rook.a': 'a rook',
  'term.bishop.a': 'a bishop',
  'term.knight.a': 'a knight',
  'term.pawn.a': 'a pawn',
  'term.queen.many': 'queens',
  'term.rook.many': 'rooks',
  'term.bishop.many': 'bishops',
  'term.knight.many': 'knights',
  'term.pawn.many': 'pawns',
};

export default messages;
