import type { Game } from './types.js';

/** Every failure of the engine and of the rules. The message names the cause. */
export class CrosierError extends Error {
  override readonly name: string = 'CrosierError';
  readonly code:
    | 'bad-fen'
    | 'bad-move'
    | 'bad-option'
    | 'bad-pgn'
    | 'too-large'
    | 'load-failed'
    | 'unsupported'
    | 'crashed'
    | 'terminated';
  /** Of a faulty move, from 1; 0 for a PGN's tags. */
  readonly ply?: number;
  /** A faulty PGN game as far as its fault, if a move comes before that. */
  readonly partial?: Game;

  constructor(
    code: CrosierError['code'],
    message: string,
    details: { ply?: number; partial?: Game; cause?: unknown } = {},
  ) {
    super(message, details);
    this.code = code;
    this.ply = details.ply;
    this.partial = details.partial;
  }

  /** The engine's script and the rules' each hold a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: subclasses inherit this, and have no copies
    const isCopy = this === CrosierError && value instanceof Error && value.name === 'CrosierError';
    return isCopy || super[Symbol.hasInstance](value);
    // biome-ignore-end lint/complexity/noThisInStatic: as above
  }
}
