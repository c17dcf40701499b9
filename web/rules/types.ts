import type {
  Explanation,
  Game,
  GameState,
  Judgement,
  Merit,
  Motif,
  Move,
  MoveInput,
  Outcome,
  Position,
  ReadGame,
  Role,
  Score,
  Side,
  Status,
  Tags,
} from '../common/types.js';

/** The rules of chess, and PGN. Faulty input throws a `CrosierError`. Nothing has to be freed by hand. */
export interface Rules {
  /** Returns the canonical form of a FEN or EPD. Throws with the cause if the position is impossible. */
  normalizeFen(text: string, options?: { chess960?: boolean }): string;
  /** Whether a FEN's castling rights, or a game's tags or start position, show it to be Chess960. */
  isChess960(fenOrGame: string | Game): boolean;
  /** Returns the FEN of a Chess960 start by its number, from 0 to 959. The standard start is 518. */
  chess960Start(number: number): string;
  /** Starts a game that moves can be played in. Without `chess960`, the FEN's castling rights decide. */
  newGame(position?: Position): LiveGame;
  /** Returns the legal moves in a position. */
  legalMoves(position?: Position): Move[];
  /** Returns a move with the position after it. Throws if the move is illegal. */
  play(position: Position, move: MoveInput): Move;
  /** Returns what the side that is not to move may choose in advance, after the premoves that it has `queued`. */
  premoves(position: Position, queued?: readonly string[]): Premoves;
  /** Returns the turn, check and outcome of a position. A draw that may be claimed counts as claimed. */
  status(position?: Position): Status;
  /** Whether a side has the material for any mate. If not, it cannot win on time. */
  canMate(position: Position, side: Side): boolean;
  /** Names the tactics that the side to move uses in a line of both sides' moves. */
  motifs(position: Position, line: readonly string[]): Motif[];
  /** Lists a PGN's games by their tags. Each is parsed only by its `read`, so a faulty one spoils no other. */
  readPgn(
    source: string | Uint8Array | Blob,
    options?: { encoding?: string },
  ): AsyncIterable<{ tags: Tags; read(): ReadGame }>;
  /** Writes a game as PGN. With `unlimited`, it also writes a game that is too large for `readPgn`. */
  writePgn(game: Game | GameState, options: { unlimited?: boolean }): string;
  /** Writes a game in PGN's export format. Throws if the game would be too large for `readPgn`. */
  writePgn(game: Game | GameState): string;
  /** @internal What Crosier's own site needs besides. It may change in any release. */
  readonly internal: InternalRules;
}

/** The premoves of the waiting side. It can be spread into a view of `crosier/board`. */
export interface Premoves {
  /** The pieces as they stand after the queued premoves, and the side to move. It may be no legal position. */
  fen: string;
  /** The queued premoves in UCI notation, up to the first that is impossible. */
  premove: string[];
  /** The moves that can be queued next, which are each piece's on an empty board. A pawn becomes a queen. */
  moves: string[];
  /** The castling moves among them. */
  castlings: string[];
}

/** @internal */
export interface InternalRules {
  /** The wing on which a FEN's castling letter castles, if the board allows it. The position may be impossible. */
  castlingNamed(
    board: string,
    letter: string,
    chess960: boolean,
  ): 'kingside' | 'queenside' | undefined;
  /** Each side's material, with a pawn as 1. `captured` is what the side took in the position's moves. */
  material(position: Position): Record<Side, { pawns: number; pieces: number; captured: Role[] }>;
  /** Whether the tags name standard chess or Chess960. */
  knowsVariant(tags: Tags): boolean;
  /** The class of a move that is not the best, by the scores before and after it. */
  judge(before: Score, after: Score, mover: Side): Judgement;
  /** The mover's chances, from 0 to 100. */
  winPercent(score: Score, mover: Side): number;
  accuracy(moves: readonly JudgedMove[], firstMover: Side): Record<Side, number | null>;
  /** Writes a review into a game, as far as the game has its moves. `judged` is what to store for each move. */
  writeReview(
    game: Game,
    moves: readonly JudgedMove[],
    options?: { first?: number; replaceScores?: boolean },
  ): { game: Game; judged: JudgedMove[] };
  /** Takes out what `writeReview` wrote, but nothing that has been promoted or built on. */
  eraseReview(game: Game, moves: readonly JudgedMove[], first?: number): Game;
}

/** @internal What is stored of a reviewed move. */
export interface JudgedMove {
  san: string;
  score: Score;
  best: { score: Score; pv: string[]; pvSan: string[] };
  judgement: Judgement;
  /** Why the move is an error. Reviews that the first release stored have no explanations. */
  explanation?: Explanation;
  merit?: Merit;
  chance?: number;
  /** The annotations that the move had before the review. The review never overwrites or erases them. */
  own?: { hasScore?: boolean; hasMark?: boolean; hasReason?: boolean; plies?: number };
}

/** A game that moves are played in, as in chess.js. An illegal move throws, and changes nothing. */
export interface LiveGame {
  /** The current position. */
  readonly fen: string;
  /** The side to move. */
  readonly turn: Side;
  /** Whether the side to move is in check. */
  readonly check: boolean;
  /** How the game has ended, or null. A draw that may be claimed counts, though more moves can be played. */
  readonly outcome: Outcome | null;
  /** The moves so far. It is a new array after each change. */
  readonly history: readonly Move[];
  /** Returns the legal moves, or only those from one square. */
  legalMoves(from?: string): Move[];
  /** Plays a move, and returns it. */
  play(move: MoveInput): Move;
  /** Takes back the last move, and returns it. */
  undo(): Move | undefined;
  /** Returns the piece on a square, if there is one. */
  pieceAt(square: string): { role: Role; color: Side } | undefined;
  /** Returns the squares of a side's pieces that attack or defend a square, even pinned ones. */
  attackers(square: string, by: Side): string[];
  /** Writes the game as PGN, with these tags. */
  pgn(tags?: Tags): string;
}
