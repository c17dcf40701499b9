// The types that the engine and the rules both speak in.

/** `fen` defaults to the start position; `moves`, in UCI or SAN, are played from it. */
export interface Position {
  fen?: string;
  moves?: readonly string[];
  chess960?: boolean;
}

/** Always from White's side, as an evaluation bar shows it. A mate counts moves, and 0 is on the board. */
export type Score = {
  type: 'cp' | 'mate';
  value: number;
  /** Of a mate on the board. */
  winner?: Side;
};

export type Judgement = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export type Tags = Record<string, string>;
export type Side = 'white' | 'black';
export type Role = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';
/** Text is in SAN or UCI. A promotion that the move has no use for is ignored. */
export type MoveInput = string | { from: string; to: string; promotion?: Role };

/** `fen` is the position after the move. */
export interface Move {
  uci: string;
  san: string;
  fen: string;
  from: string;
  /** As in `uci`, so a king that castles in Chess960 goes onto its rook. */
  to: string;
  piece: Role;
  captured?: Role;
  promotion?: Role;
}

export interface Status {
  turn: Side;
  check: boolean;
  outcome: Outcome | null;
}

export interface Outcome {
  result: '1-0' | '0-1' | '1/2-1/2';
  reason: 'checkmate' | 'stalemate' | 'repetition' | 'fifty-moves' | 'insufficient-material';
}

/** `name` is one of Lichess's puzzle themes, such as `fork`. */
export interface Motif {
  name: string;
  squares: string[];
}

export interface Game {
  tags: Tags;
  startFen: string;
  /** Absent in a game of standard chess. */
  chess960?: boolean;
  /** Before the first move. */
  comment?: string;
  moves: GameMove[];
}

/** Its moves have all that a `Move` has. A pass takes the king to its own square. */
export interface ReadGame extends Game {
  moves: ReadMove[];
}

type ReadMove = Move & Omit<GameMove, 'variations'> & { variations?: ReadMove[][] };

/** A pass is `0000` in UCI and `--` in SAN. */
export interface GameMove extends Partial<Move> {
  uci: string;
  san: string;
  fen: string;
  /** Only a move that starts a variation, or that follows one, is read with one. */
  commentBefore?: string;
  comment?: string;
  nags?: number[];
  clockMs?: number;
  /** Alternatives to this move. */
  variations?: GameMove[][];
}

export interface Explanation {
  /** Whether the move allowed the opponent's `line`, which follows it, or missed the mover's, which replaces it. */
  kind: 'allowed' | 'missed';
  /** In UCI notation, and only as long as it takes to make the point. */
  line: string[];
  motifs: Motif[];
  /** The line ends in mate after this many moves of the side that begins it. */
  mateIn?: number;
  /** What the side that begins the line has won by its end, with a pawn as 1, then 3, 3, 5 and 9. */
  material?: number;
  text: string;
  /** For the position where the line begins. The first is its first move. */
  arrows: { from: string; to: string }[];
}
