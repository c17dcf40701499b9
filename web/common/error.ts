import type { Game } from './types.js';

/** The error that the engine and the rules throw. Its message names the cause. */
export class CrosierError extends Error {
  override readonly name: string = 'CrosierError';
  /** The kind of failure. The codes that begin with `bad-` mean faulty input. */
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
  /** The number of the faulty half-move, from 1. It is 0 if the fault is in a PGN's tags. */
  readonly ply?: number;
  /** The part of a faulty PGN game that could be read, if it has at least one move. */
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

  /** The engine and the rules each bundle a copy of this class, and `instanceof` must accept both. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: subclasses inherit this, and have no copies
    const isCopy = this === CrosierError && value instanceof Error && value.name === 'CrosierError';
    return isCopy || super[Symbol.hasInstance](value);
    // biome-ignore-end lint/complexity/noThisInStatic: as above
  }
}
