// A game against the engine, as plain data. This is also how it is stored.

import type { Position } from 'crosier';
import type { Game, GameMove, Outcome } from 'crosier/rules';
import { opponent, type Side, turnOf } from './fen.js';
import { rules } from './rules.js';

export interface TimeControl {
  baseMs: number;
  incrementMs: number;
}

export interface Terms {
  startFen: string;
  chess960: boolean;
  /** The person's. */
  side: Side;
  /** Null for full strength. */
  elo: number | null;
  timeControl: TimeControl | null;
}

export interface Ending {
  result: Outcome['result'];
  reason: Outcome['reason'] | 'resignation' | 'agreement' | 'time';
}

export interface PlayedGame extends Terms {
  kind: 'played';
  startedAt: number;
  moves: GameMove[];
  clocks: Record<Side, number> | null;
  ending: Ending | null;
}

export const DRAW = '1/2-1/2';
export const winFor = (side: Side): Ending['result'] => (side === 'white' ? '1-0' : '0-1');

export function newGame(terms: Terms): PlayedGame {
  const base = terms.timeControl?.baseMs;
  return {
    ...terms,
    kind: 'played',
    startedAt: Date.now(),
    moves: [],
    clocks: base === undefined ? null : { white: base, black: base },
    ending: rules.status({ fen: terms.startFen, chess960: terms.chess960 }).outcome,
  };
}

export function positionOf({ startFen, moves, chess960 }: PlayedGame): Position {
  return { fen: startFen, moves: moves.map(({ uci }) => uci), chess960 };
}

/** Each position of the game, from its start. */
export function fensOf({ startFen, moves }: PlayedGame): string[] {
  return [startFen, ...moves.map(({ fen }) => fen)];
}

/** Whether the game changes while the person does nothing: by its clocks, or the engine's move. */
export function runsByItself(game: PlayedGame): boolean {
  const isEnginesTurn = turnOf(game.moves.at(-1)?.fen ?? game.startFen) !== game.side;
  return !game.ending && (game.clocks !== null || isEnginesTurn);
}

/** A fallen flag loses, unless the other side could never have mated. */
export function flagFall(position: Position, side: Side): Ending {
  const other = opponent(side);
  return { result: rules.canMate(position, other) ? winFor(other) : DRAW, reason: 'time' };
}

export function playerName({ side, elo }: Terms, player: Side): string {
  if (player === side) return 'You';
  return elo === null ? 'Crosier' : `Crosier ${elo}`;
}

export function toPgnGame(game: PlayedGame): Game {
  const { startFen, moves, timeControl, ending, chess960 } = game;
  const started = new Date(game.startedAt);
  const date = [started.getFullYear(), started.getMonth() + 1, started.getDate()];
  const tags = {
    Event: 'Casual game',
    Site: 'Crosier',
    Date: date.map((part) => `${part}`.padStart(2, '0')).join('.'),
    Round: '-',
    White: playerName(game, 'white'),
    Black: playerName(game, 'black'),
    Result: ending?.result ?? '*',
    TimeControl: timeControl
      ? `${timeControl.baseMs / 1000}+${timeControl.incrementMs / 1000}`
      : '-',
    ...(ending && { Termination: ending.reason === 'time' ? 'time forfeit' : 'normal' }),
    ...(chess960 && { Variant: 'Chess960', SetUp: '1', FEN: startFen }),
  };
  return { tags, startFen, moves };
}
