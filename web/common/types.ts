// The types that the engine and the rules share.

/** A position, given as a start and the moves from it. The moves let repetitions count. */
export interface Position {
  /** The FEN to start from. The default is the standard start position. */
  fen?: string | undefined;
  /** The moves that are played from `fen`, in UCI notation or SAN. */
  moves?: readonly string[] | undefined;
  /** Whether the castling rules and notation of Chess960 apply. */
  chess960?: boolean | undefined;
}

/** An evaluation. It is always from White's side, as an evaluation bar shows it. */
export type Score = {
  /** Whether `value` counts centipawns, or the moves until mate. */
  type: 'cp' | 'mate';
  /** It is positive if White is ahead, or mates. A mate of 0 is a checkmate on the board. */
  value: number;
  /** The side that has given mate, if there is a checkmate on the board. */
  winner?: Side;
};

/** How good a move is. The last three classes are errors, the worst last. */
export type Judgement = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A game's PGN tags by name, such as `White` and `Result`. */
export type Tags = Record<string, string>;
/** One of the two players. */
export type Side = 'white' | 'black';
/** A kind of piece. */
export type Role = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';
/** A move in SAN or UCI notation, or by its squares. A promotion that is not needed is ignored. */
export type MoveInput = string | { from: string; to: string; promotion?: Role | undefined };

/** A legal move, as the rules describe it. */
export interface Move {
  /** The move in UCI notation, such as `g1f3`. */
  uci: string;
  /** The move in standard algebraic notation (SAN), such as `Nf3`. */
  san: string;
  /** The position after the move. */
  fen: string;
  /** The square that the piece leaves. */
  from: string;
  /** The square that the piece goes to. In Chess960, a castling king goes to its rook's square. */
  to: string;
  /** The piece that moves. */
  piece: Role;
  /** The piece that is taken, if any. */
  captured?: Role;
  /** The piece that a pawn becomes, if the move promotes. */
  promotion?: Role;
}

/** Whose turn it is in a position, and whether the game is over. */
export interface Status {
  /** The side to move. */
  turn: Side;
  /** Whether the side to move is in check. */
  check: boolean;
  /** How the game has ended, or null if it goes on. */
  outcome: Outcome | null;
}

/** How a game has ended on the board. */
export interface Outcome {
  /** The result, as PGN writes it. */
  result: '1-0' | '0-1' | '1/2-1/2';
  /** The rule that ended the game. */
  reason: 'checkmate' | 'stalemate' | 'repetition' | 'fifty-moves' | 'insufficient-material';
}

/** A tactical pattern in a line of moves. */
export interface Motif {
  /** One of Lichess's puzzle themes, such as `fork`. */
  name: string;
  /** The squares of the pieces that take part. */
  squares: string[];
}

/** A game with its comments and variations, as `readPgn` reads it and `writePgn` writes it. */
export interface Game {
  /** The PGN tags. */
  tags: Tags;
  /** The position before the first move. */
  startFen: string;
  /** Whether the game is Chess960. `readPgn` leaves it out for standard chess. */
  chess960?: boolean;
  /** The comment before the first move. */
  comment?: string;
  /** The main line. */
  moves: GameMove[];
}

/** A game that `readPgn` has read. Each of its moves has all the members of a `Move`. */
export interface ReadGame extends Game {
  /** The main line. A null move takes the king to its own square. */
  moves: ReadMove[];
}

/** A move that `readPgn` has read, with its squares, its piece and its annotations. */
type ReadMove = Move & Omit<GameMove, 'variations'> & { variations?: ReadMove[][] };

/** A move of a game, with its annotations. */
export interface GameMove extends Partial<Move> {
  /** The move in UCI notation. A null move, which passes the turn, is `0000`. */
  uci: string;
  /** The move in SAN. A null move is `--`. */
  san: string;
  /** The position after the move. */
  fen: string;
  /** The comment before the move. `readPgn` sets it only at the start of a variation, or after one. */
  commentBefore?: string;
  /** The comment after the move, with any commands such as `[%eval]`. */
  comment?: string;
  /** The move's numeric annotation glyphs (NAGs), such as 2 for `?`. */
  nags?: number[];
  /** The time that the mover had left after the move, in milliseconds. */
  clockMs?: number;
  /** The lines that could have been played in place of this move. */
  variations?: GameMove[][];
}

/** The time that each side has for a game. */
export interface TimeControl {
  /** The time at the start, in milliseconds. */
  baseMs: number;
  /** The time that is added after each move, in milliseconds. */
  incrementMs: number;
}

/** How a game has ended, on the board or off it. */
export interface Ending {
  /** The result, as PGN writes it. */
  result: Outcome['result'];
  /** Why the game ended. */
  reason: Outcome['reason'] | 'resignation' | 'agreement' | 'time';
}

/** A game that is being played. It is plain data, so it can be saved, reviewed or written as PGN. */
export interface GameState {
  /** The position before the first move. */
  startFen: string;
  /** Whether the game is Chess960. */
  chess960: boolean;
  /** The time control, or null for a game without clocks. */
  timeControl: TimeControl | null;
  /** The moves so far. Under a time control, each has its mover's `clockMs`. */
  moves: GameMove[];
  /** The time that each side has left in milliseconds, or null for a game without clocks. */
  clocks: Record<Side, number> | null;
  /** How the game has ended, or null if it goes on. */
  ending: Ending | null;
}

/** What sets a sound move apart: it is known theory, or the only good move and hard to find, or also a sacrifice. */
export type Merit = 'book' | 'great' | 'brilliant';

/** The cause of an error. Those after `draw` are positional, and `none` means that only the score speaks. */
export type Reason =
  | 'mate'
  | 'material'
  | 'threat'
  | 'draw'
  | 'kingSafety'
  | 'castling'
  | 'passivePiece'
  | 'development'
  | 'pawnBreak'
  | 'passedPawn'
  | 'structure'
  | 'badTrade'
  | 'openFile'
  | 'outpost'
  | 'kingActivity'
  | 'none';

/** All that a sentence of a review says, and the key of its `wording`. */
export type Params = Record<string, string | number>;

/** Why a move is an error. */
export interface Explanation {
  /** The cause of the error. */
  reason: Reason;
  /** All that `text` says, in no language: moves in SAN, squares, roles, numbers, and the key of its `wording`. */
  params: Params;
  /** `allowed` means that `line` is the opponent's answer. `missed` means that it should have been played instead. */
  kind: 'allowed' | 'missed';
  /** The moves that show the error, in UCI notation. The line ends once it has made its point. */
  line: string[];
  /** The tactical patterns in the line. */
  motifs: Motif[];
  /** If the line mates, the number of moves that the mating side needs. */
  mateIn?: number;
  /** The material that the line wins: 1 for a pawn, 3 for a minor piece, 5 for a rook and 9 for a queen. */
  material?: number;
  /** The explanation as an English sentence. */
  text: string;
  /** Arrows to draw on the position where the line begins. The first one shows its first move. */
  arrows: { from: string; to: string }[];
}

/** An arrow between two squares, or a ring on one. */
export interface Arrow {
  /** The square where the arrow starts, such as `e2`. */
  from: string;
  /** The square that it points to. If this is absent or equals `from`, a ring is drawn. */
  to?: string | undefined;
  /** The colour: `green` (the default), `red`, `yellow`, `blue`, or any other CSS colour. */
  color?: string | undefined;
}
