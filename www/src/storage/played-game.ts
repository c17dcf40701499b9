// A game that is played on the site, as plain data. This is also how it is stored.

import {
  DRAW,
  type GameState,
  startGame,
  type TimeControl,
  tagsOf,
  turnOf,
  winFor,
} from 'crosier/game';
import type { Game, GameMove, Side, Tags } from 'crosier/rules';
import { SIDES } from '../app/fen.js';
import { rules } from '../app/rules.js';

/** The names that a game's tags give to the user and to the engine. They are stored, and never translated. */
const PERSON = 'You';
const ENGINE = 'Crosier';

/** The games with these events say little of the user's habits. */
const EVENTS = { guest: 'Game against a bot', continued: 'Game played on from a position' };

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
  /** The name of the character that plays at that rating, if one does. */
  character?: string;
  timeControl: TimeControl | null;
}

export interface PlayedGame extends GameSettings, GameState {
  kind: 'played';
  startedAt: number;
  /** The number of moves that the game came with. Nobody played them here. */
  givenPlies?: number;
  /** It is true if the result will count, and false after a hint or a takeback. Other games lack it. */
  isRated?: boolean;
  /** What a guest did wrong, if that ended the game. */
  forfeit?: string;
}

/** `given` are the moves that lead from `startFen` to where play begins. */
export function newGame(settings: GameSettings, given: readonly GameMove[] = []): PlayedGame {
  const { opponent, guest, side, elo, character } = settings;
  const game: PlayedGame = {
    ...startGame(rules, { ...settings, fen: settings.startFen }),
    ...(opponent && { opponent }),
    ...(guest && { guest }),
    ...(character && { character }),
    ...(given.length > 0 && { givenPlies: given.length }),
    moves: given.map(({ uci, san, fen }) => ({ uci, san, fen })),
    side,
    elo,
    kind: 'played',
    startedAt: Date.now(),
  };
  return elo !== null && isFromUsualStart(game) ? { ...game, isRated: true } : game;
}

/** Whether play began with each side's pieces at home, as in standard chess or Chess960. */
export function isFromUsualStart({ startFen, givenPlies }: PlayedGame): boolean {
  return !givenPlies && /^([bknqr]{8})\/p{8}(\/8){4}\/p{8}\/\1 w/i.test(startFen);
}

/** The user's score in a game that has ended: 1 for a win, 0.5 for a draw and 0 for a loss. */
export function scoreOf({ ending, side }: PlayedGame): number {
  return ending?.result === DRAW ? 0.5 : Number(ending?.result === winFor(side));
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

/** What the site calls a player. */
export function shortName(
  { opponent, guest, character, side }: GameSettings,
  player: Side,
): string {
  if (opponent) return player === 'white' ? 'White' : 'Black';
  return player === side ? PERSON : (guest?.name ?? character ?? ENGINE);
}

/** A player's name in the tags, which says that a character is a program. */
function taggedName(game: GameSettings, player: Side): string {
  if (game.opponent) return '?';
  if (player === game.side || game.elo === null) return shortName(game, player);
  const level = `${ENGINE} ${game.elo}`;
  return game.character ? `${game.character} (${level})` : level;
}

/** Whether the tags of a game that was played here make it one to learn the user's habits from. */
export const showsHabits = ({ Event }: Tags): boolean => !Object.values(EVENTS).includes(Event);

/** The user's side, in the tags of a game against Crosier. */
export function personIn({ White, Black }: Tags): Side | undefined {
  return SIDES[[White, Black].indexOf(PERSON)];
}

/** The rating in a player's name such as "Crosier 1200" or "Pip (Crosier 400)", if it is such a name. */
export function levelNamed(name = ''): number | undefined {
  return Number(name.match(`^(?:\\w+ \\()?${ENGINE} (\\d+)\\)?$`)?.[1]) || undefined;
}

export function toPgnGame(game: PlayedGame): Game {
  const { startFen, moves, chess960 } = game;
  const started = new Date(game.startedAt);
  const date = [started.getFullYear(), started.getMonth() + 1, started.getDate()];
  const tags = {
    Event: eventOf(game),
    Site: 'Crosier',
    Date: date.map((part) => `${part}`.padStart(2, '0')).join('.'),
    Round: '-',
    White: taggedName(game, 'white'),
    Black: taggedName(game, 'black'),
    ...tagsOf(game),
    ...(chess960 && { Variant: 'Chess960', SetUp: '1', FEN: startFen }),
  };
  return { tags, startFen, moves };
}

function eventOf({ opponent, guest, givenPlies }: PlayedGame): string {
  if (opponent) return 'Game with a friend';
  if (guest) return EVENTS.guest;
  return givenPlies ? EVENTS.continued : 'Casual game';
}
