// Checks on the types of arguments, for callers without TypeScript. Rust checks the chess itself.

import { CrosierError } from './error.js';
import { ROLES } from './fen.js';
import type { Game, GameState, MoveInput, Position, Side } from './types.js';

/** The longest possible game has fewer than 18,000 plies. */
const MAX_PLIES = 20_000;
/** What a game has besides the members of a position. */
const GAME_MEMBERS = ['startFen', 'tags', 'comment', 'timeControl', 'clocks', 'ending'];

/** An error as Rust sends it, which is a plain object. */
export type ApiError = Pick<CrosierError, 'code' | 'message' | 'ply' | 'partial'>;

export function toError({ code, message, ...details }: ApiError): CrosierError {
  return new CrosierError(code, message, details);
}

export type CheckedPosition = { fen?: string; moves: string[]; chess960: boolean };

/** Returns a copy, since the caller may change the original while the call waits. A game means its last position. */
export function checkPosition(position: Position | Game | GameState): CheckedPosition {
  checkObject('the position', position, '{ fen }');
  const { fen, moves = [] } = 'startFen' in position ? endOf(position) : position;
  if (fen !== undefined) checkText('bad-fen', 'the FEN', fen);
  return { fen, moves: checkMoves(moves), chess960: Boolean(position.chess960) };
}

function endOf({ startFen, moves }: Game | GameState): Position {
  const texts = Array.isArray(moves) ? moves.map((move) => move?.uci ?? move) : moves;
  return { fen: startFen, moves: texts };
}

function checkObject(name: string, value: unknown, example: string): void {
  // Unlike `typeof`, this also refuses null, an array, and a promise that was not awaited.
  if (Object.prototype.toString.call(value) === '[object Object]') return;
  throw new CrosierError('bad-option', `${name} should be an object, such as ${example}`);
}

/** Refuses an unknown option, since ignoring it would silently answer a different question. */
export function checkOptions(call: string, options: object, known: readonly string[]): void {
  checkObject(`the options of ${call}`, options, `{ ${known[0]} }`);
  const takesGame = known.includes('moves') && 'startFen' in options;
  const allowed = takesGame ? [...known, ...GAME_MEMBERS] : known;
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || allowed.includes(name)) continue;
    const message = `${call} has no option ${name}. It takes ${known.join(', ')}`;
    throw new CrosierError('bad-option', message);
  }
}

export function checkMoves(moves: readonly string[]): string[] {
  if (!Array.isArray(moves)) throw new CrosierError('bad-move', 'moves should be an array');
  if (moves.length > MAX_PLIES) {
    throw new CrosierError('too-large', `there are more than ${MAX_PLIES} moves`);
  }
  return Array.from(moves, (move, index) => checkText('bad-move', 'a move', move, index + 1));
}

/** Returns the move as text. A promotion may also be given as a letter, as in chess.js. */
export function checkMove(move: MoveInput): string {
  if (typeof move === 'string') return move;
  const { from, to, promotion } = move ?? {};
  const names = ([letter, role]: string[]) => promotion === role || promotion === letter;
  const letter = promotion ? Object.entries(ROLES).find(names)?.[0] : '';
  if (isSquare(from) && isSquare(to) && letter !== undefined) return from + to + letter;
  const example = "{ from: 'e7', to: 'e8', promotion: 'queen' }";
  throw new CrosierError('bad-move', `the move should be a string, or such as ${example}`);
}

const isSquare = (name: unknown) => typeof name === 'string' && /^[a-h][1-8]$/.test(name);

export function checkSquare(name: string): string {
  if (isSquare(name)) return name;
  throw new CrosierError('bad-option', 'a square should be such as e4');
}

export function checkSide(name: string, side: unknown): Side {
  if (side === 'white' || side === 'black') return side;
  throw new CrosierError('bad-option', `${name} should be white or black`);
}

export function checkText(
  code: CrosierError['code'],
  name: string,
  text: unknown,
  ply?: number,
): string {
  if (typeof text === 'string') return text;
  throw new CrosierError(code, `${name} should be a string`, { ply });
}

export function checkNumber(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  const given = typeof value === 'number' ? value : typeof value;
  throw new CrosierError(
    'bad-option',
    `${name} should be a number from ${min} to ${max}, not ${given}`,
  );
}

/** Checks an optional whole number. */
export function checkCount(
  name: string,
  value: number | undefined,
  min: number,
  max?: number,
): number | undefined {
  if (value === undefined || Number.isInteger(checkNumber(name, value, min, max))) return value;
  throw new CrosierError('bad-option', `${name} should be a whole number, not ${value}`);
}
