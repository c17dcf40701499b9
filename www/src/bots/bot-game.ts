// One game of a bot against a level or another bot.

import { GameLoop, type GameState, type Opponent, opponent, startGame, winFor } from 'crosier/game';
import type { Game, Outcome, Side } from 'crosier/rules';
import { rules } from '../app/rules.js';
import { BotFault } from './bot-player.js';

export interface Player {
  name: string;
  opponent: Opponent;
}

/** A game from the standard start. It is small, since a tab keeps hundreds through a reload. */
export interface BotGame {
  names: Record<Side, string>;
  /** The side of the bot that is being tried. */
  side: Side;
  sans: string[];
  ending?: { result: Outcome['result']; reason: string };
  /** The fault that ended the game, if one did. */
  forfeit?: string;
}

interface Options {
  signal: AbortSignal;
  onMove?(game: BotGame): void;
}

/** A bot's fault loses the game. Any other error is thrown, as is the signal's reason. */
export async function playGame(
  bot: Player,
  other: Player,
  side: Side,
  { signal, onMove }: Options,
): Promise<BotGame> {
  signal.throwIfAborted();
  const white = side === 'white' ? bot : other;
  const black = side === 'white' ? other : bot;
  const recordOf = ({ moves, ending }: GameState): BotGame => ({
    names: { white: white.name, black: black.name },
    side,
    sans: moves.map(({ san }) => san),
    ending: ending ?? undefined,
  });
  let stop = () => {};
  const ended = new Promise<BotGame>((resolve, reject) => {
    const loop = new GameLoop({
      rules,
      game: startGame(rules),
      opponents: { white: white.opponent, black: black.opponent },
      onChange: (game) => (game.ending ? resolve(recordOf(game)) : onMove?.(recordOf(game))),
      onError(error) {
        if (!(error instanceof BotFault)) return reject(error);
        const ending = { result: winFor(opponent(loop.turn)), reason: 'forfeit' };
        resolve({ ...recordOf(loop.game), ending, forfeit: error.message });
      },
    });
    stop = () => {
      loop.pause();
      reject(signal.reason);
    };
    onMove?.(recordOf(loop.game));
  });
  signal.addEventListener('abort', stop);
  return ended.finally(() => signal.removeEventListener('abort', stop));
}

/** The points of the bot that is being tried. */
export function pointsOf({ ending, side }: BotGame): number {
  if (ending?.result === winFor(side)) return 1;
  return ending?.result === winFor(opponent(side)) ? 0 : 0.5;
}

export function toPgnGame({ names, sans, ending, forfeit }: BotGame): Game {
  const { history } = rules.newGame({ moves: sans });
  const tags = {
    Event: 'Bot game',
    Site: 'Crosier',
    White: names.white,
    Black: names.black,
    Result: ending?.result ?? '*',
    ...(forfeit && { Termination: 'rules infraction' }),
  };
  const moves = history.map(({ uci, san, fen }) => ({ uci, san, fen }));
  return { tags, startFen: rules.newGame().fen, moves };
}
