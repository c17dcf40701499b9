import type { Position } from '../engine/types.js';

/** Faulty input throws a `CrosierError`. Nothing here has to be freed by hand. */
export interface Rules {
  /** The canonical FEN, or throws with the cause. */
  normalizeFen(text: string, options?: { chess960?: boolean }): string;
  /** Whether the castling rights in a FEN show it to be from Chess960, or a game's tags or start do. */
  isChess960(fenOrGame: string | Game): boolean;
  /** The FEN of one of the 960 starts, by its usual number from 0. The standard one is 518. */
  chess960Start(number: number): string;
  /** If `chess960` is not given, the FEN's castling rights decide. */
  newGame(position?: Position): LiveGame;
  legalMoves(position?: Position): Move[];
  play(position: Position, move: MoveInput): Move;
  /** Draws that a player may claim count as claimed. */
  status(position?: Position): Status;
  /** Whether a side has the material for any mate. If not, the other's fallen flag is a draw. */
  canMate(position: Position, side: Side): boolean;
  /** What the side to move exploits in this line of its own and the opponent's moves. */
  motifs(position: Position, line: readonly string[]): Motif[];
  /** Lists games by their tags; each is parsed only when read, and a faulty one spoils no other. */
  readPgn(
    source: string | Uint8Array | Blob,
    options?: { encoding?: string },
  ): AsyncIterable<{ tags: Tags; read(): ReadGame }>;
  /** With `unlimited`, it also writes a game that is too large for `readPgn`. */
  writePgn(game: Game, options: { unlimited?: boolean }): string;
  /** In the standard's export format. A game that `readPgn` could not read again is refused. */
  writePgn(game: Game): string;
}

/** A game that changes, as chess.js has it. An illegal move throws, and changes nothing. */
export interface LiveGame {
  readonly fen: string;
  readonly turn: Side;
  readonly check: boolean;
  /** A draw that may be claimed counts, though more moves can be played. */
  readonly outcome: Outcome | null;
  /** A new array after each change. */
  readonly history: readonly Move[];
  legalMoves(from?: string): Move[];
  play(move: MoveInput): Move;
  undo(): Move | undefined;
  pieceAt(square: string): { role: Role; color: Side } | undefined;
  /** The squares of the pieces that attack or defend a square, even pinned ones. */
  attackers(square: string, by: Side): string[];
  pgn(tags?: Tags): string;
}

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
