// What a bot can ask of a game and of a move. The editor completes these, and the guide lists them.

import type { LiveGame, Move } from 'crosier/rules';

type Entry = [parameters: string, meaning: string];

const GAME: Record<keyof LiveGame, Entry> = {
  legalMoves: ['()', 'An array of the moves that can be played'],
  play: ['(move)', 'Plays a move'],
  undo: ['()', 'Takes the last move back'],
  turn: ['', "'white' or 'black'"],
  check: ['', 'Whether the side to move is in check'],
  outcome: ['', "null, or such as { result: '1-0', reason: 'checkmate' }"],
  pieceAt: ["('e4')", "undefined, or such as { role: 'pawn', color: 'white' }"],
  attackers: [
    "('e4', 'black')",
    "The squares of that side's pieces that attack or defend a square",
  ],
  history: ['', 'An array of the moves so far'],
  fen: ['', 'The position, as one line of text'],
  pgn: ['()', 'The game, as text'],
};

const MOVE: Record<keyof Move, Entry> = {
  piece: ['', "'pawn', 'knight', 'bishop', 'rook', 'queen' or 'king'"],
  from: ['', "The square that it leaves, such as 'g1'"],
  to: ['', 'The square that it goes to'],
  captured: ['', 'The piece that it takes, or undefined'],
  promotion: ['', 'The piece that a pawn becomes, or undefined'],
  san: ['', "The move as players write it, such as 'Nf3'"],
  uci: ['', "The move as the protocol writes it, such as 'g1f3'"],
  fen: ['', 'The position after the move'],
};

export const API: Record<string, Record<string, Entry>> = { game: GAME, move: MOVE };
