// A game that is played on the site, as plain data. This is also how it is stored.

import { type GameState, startGame, type TimeControl, turnOf } from 'crosier/game';
import type { Game, Side, Tags } from 'crosier/rules';
import { SIDES } from '../app/fen.js';
import { rules } from '../app/rules.js';

/** The names that a game's tags give to the user and to the engine. They are stored, and never translated. */
const PERSON = 'You';
const ENGINE = 'Crosier';

/** A game against a guest says little of the user's habits, so its `Event` marks it. */
export const GUEST_EVENT = 'Game against a bot';

/** An opponent that is not Crosier's own, such as a bot of the user's. */
export interface Guest {
  id: string;
  name: string;
}

export interface GameSettings {
  startFen: string;
  chess960: boolean;
  /** It is left out in a game against Crosier. */
  opponent?: 'friend';
  guest?: Guest;
  /** The user's side. With a friend, it is the side that starts at the bottom. */
  side: Side;
  /** The engine's rating, or null for full strength. */
  elo: number | null;
  timeControl: TimeControl | null;
}

export interface PlayedGame extends GameSettings, GameState {
  kind: 'played';
  startedAt: number;
  /** What a guest did wrong, if that ended the game. */
  forfeit?: string;
}

export function newGame(settings: GameSettings): PlayedGame {
  const start = startGame(rules, { ...settings, fen: settings.startFen });
  return { ...settings, ...start, kind: 'played', startedAt: Date.now() };
}

/** Each position of the game, from its start. */
export function fensOf({ startFen, moves }: PlayedGame): string[] {
  return [startFen, ...moves.map(({ fen }) => fen)];
}

/** Whether something runs while the user does nothing: the clocks, the engine, or a guest's code. */
export function runsByItself(game: PlayedGame): boolean {
  const isEnginesTurn = turnOf(game.moves.at(-1)?.fen ?? game.startFen) !== game.side;
  return !game.ending && Boolean(game.clocks || game.guest || (isEnginesTurn && !game.opponent));
}

export function playerName({ opponent, guest, side, elo }: GameSettings, player: Side): string {
  if (opponent) return player === 'white' ? 'White' : 'Black';
  if (player === side) return PERSON;
  if (guest) return guest.name;
  return elo === null ? ENGINE : `${ENGINE} ${elo}`;
}

/** The user's side, in the tags of a game against Crosier. */
export function personIn({ White, Black }: Tags): Side | undefined {
  return SIDES[[White, Black].indexOf(PERSON)];
}

/** The rating in a player's name such as "Crosier 1200", if it is such a name. */
export function levelNamed(name = ''): number | undefined {
  return Number(name.match(`^${ENGINE} (\\d+)$`)?.[1]) || undefined;
}

export function toPgnGame(game: PlayedGame): Game {
  const { startFen, moves, timeControl, ending, chess960 } = game;
  const started = new Date(game.startedAt);
  const date = [started.getFullYear(), started.getMonth() + 1, started.getDate()];
  const tags = {
    Event: game.opponent ? 'Game with a friend' : game.guest ? GUEST_EVENT : 'Casual game',
    Site: 'Crosier',
    Date: date.map((part) => `${part}`.padStart(2, '0')).join('.'),
    Round: '-',
    White: game.opponent ? '?' : playerName(game, 'white'),
    Black: game.opponent ? '?' : playerName(game, 'black'),
    Result: ending?.result ?? '*',
    TimeControl: timeControl
      ? `${timeControl.baseMs / 1000}+${timeControl.incrementMs / 1000}`
      : '-',
    ...(ending && { Termination: ending.reason === 'time' ? 'time forfeit' : 'normal' }),
    ...(chess960 && { Variant: 'Chess960', SetUp: '1', FEN: startFen }),
  };
  return { tags, startFen, moves };
}
