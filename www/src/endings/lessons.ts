// The endings that every player should know. The learner moves first in each. A lesson is also
// played mirrored and with the other colour, so its sentences name no square and no side.

export type Goal = 'mate' | 'win' | 'draw';

export interface Lesson {
  /** Stored cards hold it. */
  id: string;
  name: string;
  goal: Goal;
  /** The pieces, as in a FEN. White is to move. */
  board: string;
  text: string;
  /** The arrows and rings, as a PGN comment writes them. */
  arrows: string;
  /** The numbers of files by which the position can move to the right, and keep its point. */
  shifts?: number[];
}

export const CHAPTERS: Record<string, Lesson[]> = {
  'Basic mates': [
    {
      id: 'queen',
      name: 'Mate with the queen',
      goal: 'mate',
      board: '8/8/8/4k3/8/8/8/3QK3',
      text: "Keep your queen a knight's move from the king, and it has to walk to the edge. Once it is there, leave it two squares, or it may be stalemate. Then bring your own king, and mate.",
      arrows: 'Gd1g4',
    },
    {
      id: 'two-rooks',
      name: 'Mate with two rooks',
      goal: 'mate',
      board: '8/8/8/4k3/8/8/7R/R3K3',
      text: 'One rook guards a rank, and the other checks on the next. They take turns, like feet on a ladder. When the king comes near one, send that rook to the far side of the board.',
      arrows: 'Ga1a4 Bh2h5',
    },
    {
      id: 'rook',
      name: 'Mate with the rook',
      goal: 'mate',
      board: '8/8/8/4k3/8/8/8/R3K3',
      text: 'Shut the king in a box with your rook, and bring your own king up. Check only when the kings face each other, since that wins a rank. If they do not, make a waiting move with the rook.',
      arrows: 'Ga1a4 Be1e3',
    },
    {
      id: 'two-bishops',
      name: 'Mate with two bishops',
      goal: 'mate',
      board: '8/8/8/4k3/8/8/8/2B1KB2',
      text: "Side by side, the bishops make a wall that the king cannot cross. Move the wall forward with your king's help. The mate comes in a corner, with your king a knight's move from it.",
      arrows: 'Gf1d3 Gc1e3',
    },
    {
      id: 'bishop-and-knight',
      name: 'Mate with bishop and knight',
      goal: 'mate',
      board: '7k/8/5K2/4N3/4B3/8/8/8',
      text: "You can force mate only in a corner of your bishop's colour. Drive the king there along the edge. The knight moves in a W, and takes the squares that the bishop cannot, while your king keeps pace.",
      arrows: 'Ge5f7 Be5d7 Bd7c5 Bc5b7 Ya8',
    },
  ],
  'King and pawn': [
    {
      id: 'square',
      name: 'The square of the pawn',
      goal: 'draw',
      board: '7k/8/6K1/1p6/8/8/8/8',
      text: 'Picture a square whose side runs from the pawn to where it promotes. If your king can step into that square, it catches the pawn. You need not count any moves.',
      arrows: 'Bb5f5 Bf5f1 Bb5b1 Bb1f1',
      shifts: [-1],
    },
    {
      id: 'sixth-rank',
      name: 'The king on the sixth rank',
      goal: 'win',
      board: '4k3/8/4K3/4P3/8/8/8/8',
      text: "A king on the sixth rank in front of its pawn wins, whoever is to move, unless it is a rook's pawn. Step aside and push. The pawn must reach the seventh rank without giving check.",
      arrows: 'Ge6d6 Be5e7',
      shifts: [-2],
    },
    {
      id: 'opposition',
      name: 'The opposition',
      goal: 'win',
      board: '8/8/8/4k3/8/8/3KP3/8',
      text: 'When the kings face each other with one square between them, the one that must move gives way. Face the king, and then walk past it on the other side. Your king goes first, and the pawn follows.',
      arrows: 'Gd2e3 Yd4 Yf4',
      shifts: [-2, 1],
    },
    {
      id: 'key-squares',
      name: 'Key squares',
      goal: 'win',
      board: '5k2/8/8/8/1P6/8/8/3K4',
      text: 'The three squares two ranks ahead of this pawn are its key squares. If your king reaches one, the pawn promotes. Head for the one that is furthest from the other king, and leave the pawn where it is.',
      arrows: 'Ya6 Yb6 Yc6 Gd1a4',
      shifts: [1],
    },
    {
      id: 'straight-back',
      name: 'Stopping the pawn',
      goal: 'draw',
      board: '8/8/8/8/5k2/4p3/4K3/8',
      text: 'When you must give way, step straight back on the file of the pawn. Then you can face the king on whichever side it comes. The pawn advances with check, and the game ends in stalemate.',
      arrows: 'Ge2e1 Yd1 Yf1',
      shifts: [-2, 1],
    },
    {
      id: 'distant-opposition',
      name: 'The distant opposition',
      goal: 'draw',
      board: '8/8/8/3kp3/8/8/8/4K3',
      text: 'Keep the king from the marked key squares. If you step forward too soon, it faces you and you must give way. Wait on its file with three squares between you, and face it when it comes.',
      arrows: 'Ge1d1 Yd3 Ye3 Yf3',
      shifts: [-1, 1],
    },
    {
      id: 'rooks-pawn',
      name: "The rook's pawn",
      goal: 'draw',
      board: '8/8/8/8/p7/1k6/3K4/8',
      text: "Against a rook's pawn, it is enough to reach the bishop's file on your first rank. From there you either get into the corner, or shut the other king in front of its own pawn.",
      arrows: 'Gd2c1 Ya1',
    },
    {
      id: 'trebuchet',
      name: 'The trébuchet',
      goal: 'win',
      board: '8/8/2K5/4p3/4P3/6k1/8/8',
      text: 'When each king attacks one of the blocked pawns and guards the other, whoever must move loses. So do not be the first to step beside the pawn. Attack it from behind, and take the marked square a move later.',
      arrows: 'Gc6d6 Yd5',
      shifts: [-1, 1],
    },
    {
      id: 'triangulation',
      name: 'Triangulation',
      goal: 'win',
      board: '2k5/8/p1P5/P2K4/8/8/8/8',
      text: 'You would win at once if it were not your move. Your king has room to walk a triangle, and the other king has not. Come back in three moves, and the same position has the other side to move.',
      arrows: 'Gd5d4 Gd4c4 Gc4d5',
    },
    {
      id: 'breakthrough',
      name: 'The breakthrough',
      goal: 'win',
      board: '7k/ppp5/8/PPP5/8/8/8/7K',
      text: 'Push the middle pawn. Whichever pawn takes it, give up a second one on the other side, and the third has a clear road. It works because your pawns are so far advanced.',
      arrows: 'Gb5b6',
    },
    {
      id: 'reti',
      name: "Réti's manoeuvre",
      goal: 'draw',
      board: '7K/8/k1P5/7p/8/8/8/8',
      text: 'Your king seems too late for both pawns. But a diagonal is no longer than a straight line, and on this one it nears both at once. Then it either catches the one, or escorts the other.',
      arrows: 'Gh8e5 Be5g3 Be5d6',
    },
  ],
  'Minor pieces': [
    {
      id: 'wrong-bishop',
      name: 'The wrong bishop',
      goal: 'draw',
      board: '8/8/8/b7/6k1/7p/5K2/8',
      text: "This bishop does not control the corner where the rook's pawn promotes. Get your king there before the way is shut, and stay beside it. Any try to drive you out is stalemate.",
      arrows: 'Gf2g1 Yh1',
    },
    {
      id: 'knight-against-pawn',
      name: 'Knight against pawn',
      goal: 'draw',
      board: '7K/8/8/8/6N1/8/2kp4/8',
      text: 'A knight holds a pawn alone if it can get in front of it, unless the pawn is on the edge. Keep the marked square covered. When the king chases you, hop round the pawn, and look for forks.',
      arrows: 'Gg4f2 Yd1',
      shifts: [-1],
    },
    {
      id: 'safe-corner',
      name: 'Bishop against rook',
      goal: 'draw',
      board: '8/8/8/8/8/6k1/r7/6BK',
      text: 'Keep your king in a corner that your bishop does not control. The bishop waits on its diagonal, and blocks each check beside the king. If the rook then keeps the pin, it is stalemate.',
      arrows: 'Gg1c5 Yh1',
    },
  ],
  Queens: [
    {
      id: 'queen-against-pawn',
      name: 'Queen against pawn',
      goal: 'win',
      board: 'K7/8/Q7/8/8/8/3kp3/8',
      text: 'Come closer with checks and pins, until the king has to stand in front of its pawn. That gives you one move to bring your own king. Repeat it until your king arrives.',
      arrows: 'Ga6d6 Ye1',
    },
    {
      id: 'bishops-pawn',
      name: "The bishop's pawn against the queen",
      goal: 'draw',
      board: '6K1/5P2/6q1/8/2k5/8/8/8',
      text: 'Do not step in front of your pawn, since that gives the other king time to come. Go into the corner instead. If the queen takes the pawn there, it is stalemate.',
      arrows: 'Gg8h8',
    },
    {
      id: 'queen-against-rook',
      name: 'Queen against rook',
      goal: 'win',
      board: '1k6/1r6/2K5/Q7/8/8/8/8',
      text: 'Hand over the move, by a triangle with the queen. The rook must then leave its king. Check until you can fork the two.',
      arrows: 'Ga5e5 Be5a1 Ba1a5',
    },
  ],
  Rooks: [
    {
      id: 'cutting-off',
      name: 'Rook against pawn',
      goal: 'win',
      board: '7K/6R1/1k6/p7/8/8/8/8',
      text: 'Cut the king off along your fifth rank. If the pawn runs on alone, wait until it is two steps from promoting, attack it from the side, and then get behind it. If it stays, bring your king.',
      arrows: 'Gg7g5 Bg5b5',
    },
    {
      id: 'lucena',
      name: 'The Lucena position',
      goal: 'win',
      board: '1K1k4/1P6/8/8/8/8/r7/2R5',
      text: 'Check the king a file further away, and put your rook on the fourth rank. Then walk your king out towards the checks. When it reaches the fifth rank, the rook blocks them. This is called building a bridge.',
      arrows: 'Gc1d1 Bd1d4 Yb4',
      shifts: [1, 2],
    },
    {
      id: 'philidor',
      name: 'The Philidor position',
      goal: 'draw',
      board: 'R7/8/8/8/3kp3/8/7r/4K3',
      text: 'Keep your king in front of the pawn, and your rook on the third rank, so that the other king cannot advance. Once the pawn steps onto that rank, its king has no shelter. Then go far back, and check from behind.',
      arrows: 'Ga8a3 Ba3g3',
    },
    {
      id: 'first-rank',
      name: 'The first-rank defence',
      goal: 'draw',
      board: '8/8/8/8/8/6pk/1r6/R5K1',
      text: "Against a knight's pawn or a rook's pawn, you can simply wait. Keep your rook on the first rank and your king in front of the pawn. The other rook has no room to get round you.",
      arrows: 'Ga1f1',
    },
    {
      id: 'skewer',
      name: 'The rook in front of its pawn',
      goal: 'win',
      board: 'R7/P4k2/8/8/8/8/6K1/r7',
      text: 'Your rook seems tied to the pawn, but the king has strayed from the two safe squares. Swing the rook to the far corner. If the pawn is taken, a check along the rank wins the rook behind the king.',
      arrows: 'Ga8h8 Yg7 Yh7',
    },
  ],
};

export const LESSONS = Object.values(CHAPTERS).flat();
