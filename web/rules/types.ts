import type {
  Explanation,
  Game,
  Judgement,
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
  /** @internal What Crosier's own site needs besides. It may change in any release. */
  readonly internal: InternalRules;
}

/** @internal */
export interface InternalRules {
  /** The moves that the waiting side may choose before its turn has come. */
  premoves(position: Position): { moves: string[]; castlings: string[] };
  /** Which way a FEN's letter castles, if the board allows it. The position may be impossible. */
  castlingNamed(
    board: string,
    letter: string,
    chess960: boolean,
  ): 'kingside' | 'queenside' | undefined;
  /** Points count a pawn as 1. `captured` is what a side took in the position's moves. */
  material(position: Position): Record<Side, { pawns: number; pieces: number; captured: Role[] }>;
  /** Whether the tags name standard chess or Chess960. */
  knowsVariant(tags: Tags): boolean;
  /** The class of a move that is not the best, by the scores before and after it. */
  judge(before: Score, after: Score, mover: Side): Judgement;
  /** The mover's chances, from 0 to 100. */
  winPercent(score: Score, mover: Side): number;
  accuracy(moves: readonly JudgedMove[], firstMover: Side): Record<Side, number | null>;
  /** Writes a review into a game, as far as that has its moves. `judged` is what to store of each. */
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
  /** The first release stored none. */
  explanation?: Explanation;
  /** What the move had before the review, which neither writes over it nor takes it out. */
  own?: { hasScore?: boolean; hasMark?: boolean; hasReason?: boolean; plies?: number };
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
