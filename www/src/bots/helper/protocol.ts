// The four commands of the bot protocol, on behalf of a module that only chooses moves.

import type { LiveGame, Rules } from 'crosier/rules';

const NO_MOVE = '0000';

/** What a bot's module exports. It is a stranger's code, so nothing about it is certain. */
export interface BotModule {
  chooseMove?(game: LiveGame, rules: Rules): unknown;
}

/** Returns a function that obeys one line, and returns the reply if that line has one. */
export function interpreterFor(
  { chooseMove }: BotModule,
  rules: Rules,
  quit: () => void,
): (line: string) => Promise<string | undefined> {
  if (typeof chooseMove !== 'function')
    throw new Error('The code must have "export function chooseMove(game)"');
  let start = rules.newGame().fen;
  let moves: string[] = [];
  // The bot gets a game of its own, so a move that it does not undo spoils no later turn.
  const replay = () => rules.newGame({ fen: start, moves });
  const getMove = async () => {
    const game = replay();
    if (game.legalMoves().length === 0) return NO_MOVE;
    return uciOf(textOf(await chooseMove(game, rules)), replay());
  };
  return async (line) => {
    const [command, ...words] = line.trim().split(/\s+/);
    if (command === 'get') return getMove();
    if (command === 'move') moves.push(words[0]);
    if (command === 'quit') quit();
    if (command !== 'fen') return;
    start = words.join(' ');
    moves = [];
  };
}

function textOf(choice: unknown): string {
  const text = (choice as { uci?: unknown } | undefined)?.uci ?? choice;
  if (typeof text === 'string') return text;
  const kind = Array.isArray(choice) ? 'an array' : 'an object that is no move';
  const given = choice instanceof Object ? kind : String(choice);
  throw new Error(`chooseMove returned ${given}. It must return one of game.legalMoves()`);
}

function uciOf(text: string, game: LiveGame): string {
  try {
    return game.play(text).uci;
  } catch (error) {
    const advice = 'If your bot tries moves with game.play, it must undo each of them';
    throw new Error(`chooseMove returned a faulty move: ${(error as Error).message}. ${advice}`);
  }
}
