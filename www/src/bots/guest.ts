// A bot as the opponent on the Play screen.

import type { Guest, GuestPlayer } from '../play/index.js';
import { readAllBots } from '../storage/bots.js';
import { BotPlayer } from './bot-player.js';
import { findBot } from './editing.js';
import { observerOf } from './log.js';
import { rulesFile } from './rules-file.js';
import { launchInSandbox } from './sandbox.js';
import { describeFault } from './wording.js';

/** What is not the bot's fault fails here, and so does not lose it the game. */
export async function openGuest({ id }: Guest): Promise<GuestPlayer> {
  await Promise.all([rulesFile(), findBot(id) ?? readAllBots()]);
  const bot = findBot(id);
  if (!bot) throw new Error('the bot has been deleted');
  const player = new BotPlayer(bot.code, launchInSandbox, observerOf(bot));
  return {
    move: (game, signal) =>
      player.move(game, signal).catch((fault) => {
        throw new Error(describeFault(bot.name, fault));
      }),
    close: () => player.quit(),
  };
}
