// Watching and rating bots. A tab runs one trial at a time, which goes on while another view is shown.

import { signal } from '@preact/signals';
import { engineOpponent, type Opponent, opponent } from 'crosier/game';
import { fnv1a } from '../app/hash.js';
import { LazyEngine } from '../app/lazy-engine.js';
import { report } from '../app/notices.js';
import { remembered } from '../app/tab.js';
import type { Bot, Rating } from '../storage/bot.js';
import { bots, saveBot } from '../storage/bots.js';
import { type BotGame, type Player, playGame } from './bot-game.js';
import { BotFault, BotPlayer, type Observer } from './bot-player.js';
import { startEstimates } from './estimates.js';
import { climbLadder, type Standing } from './ladder.js';
import { clearLog, faultObserverOf, observerOf } from './log.js';
import { launchInSandbox } from './sandbox.js';

/** A rating plays a game on every second core, so that a bot that thinks by the clock is not starved. */
const MAX_BOARDS = 4;

export interface RatingTrial extends Standing {
  kind: 'rating';
  name: string;
  planned: number;
  /** A rating to compare with: the bot's last one, or else that of the bot that was rated before it. */
  earlier?: { name: string; rating: Rating };
}
export type Trial = RatingTrial | { kind: 'watching'; game: BotGame };

/** The trial that runs, or else the last one. */
export const trial = remembered<Trial | undefined>('bot-trial', undefined);
export const running = signal<{ kind: Trial['kind']; stop(): void }>();
/** The least time that a move takes in a game that is watched. */
export const moveMs = remembered('bot-move-ms', 500);

const levels = new LazyEngine({ options: () => ({ hashMb: 1 }) });

/** Hires a bot for one trial. The function that it returns readies the bot for a game. */
type Hire = (bot: Bot, observer: Observer) => () => Promise<Player>;

export function watch(bot: Bot, other: Bot | number): Promise<void> {
  const last = trial.value;
  const side = last?.kind === 'watching' ? opponent(last.game.side) : 'white';
  return run('watching', async (hire, signal) => {
    const show = (game: BotGame) => {
      trial.value = { kind: 'watching', game };
    };
    const first = await hire(bot, observerOf(bot))();
    const second =
      typeof other === 'number' ? level(other) : await hire(other, faultObserverOf(other))();
    show(await playGame(paced(first), paced(second), side, { signal, onMove: show }));
  });
}

export function rate(bot: Bot, games: number): Promise<void> {
  const last = trial.value?.kind === 'rating' ? trial.value : undefined;
  const earlier = bot.rated
    ? { name: bot.name, rating: bot.rated }
    : last?.rating && { name: last.name, rating: last.rating };
  return run('rating', async (hire, signal) => {
    let latest: Standing = { games: [] };
    const onGame = (standing: Standing) => {
      latest = standing;
      trial.value = {
        kind: 'rating',
        name: bot.name,
        planned: games,
        earlier,
        ...standing,
      };
    };
    const count = Math.min(Math.floor(navigator.hardwareConcurrency / 2) || 1, MAX_BOARDS);
    const boards = Array.from({ length: count }, (_, board) =>
      hire(bot, board === 0 ? observerOf(bot) : faultObserverOf(bot)),
    );
    // A bot that does not load fails here, once.
    await Promise.all([boards[0](), startEstimates()]);
    onGame(latest);
    await climbLadder({ boards, level, games, signal, onGame }).finally(() =>
      keepRating(bot, latest),
    );
  });
}

async function run(
  kind: Trial['kind'],
  work: (hire: Hire, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  if (running.value) return;
  const stopper = new AbortController();
  const { signal } = stopper;
  const hired: BotPlayer[] = [];
  const hire: Hire = ({ name, code }, observer) => {
    const player = new BotPlayer(code, launchInSandbox, observer);
    hired.push(player);
    return () => player.newGame(signal).then(() => ({ name, opponent: player }));
  };
  const onFailure = report('The bot cannot be run');
  running.value = { kind, stop: () => stopper.abort() };
  trial.value = undefined;
  clearLog();
  try {
    await work(hire, signal);
  } catch (error) {
    // A bot's own fault is shown by its observer.
    if (!signal.aborted && !(error instanceof BotFault)) onFailure(error);
  }
  stopper.abort();
  for (const player of hired) player.quit();
  running.value = undefined;
}

function level(elo: number): Player {
  const move: Opponent['move'] = (game, signal) =>
    levels.use((engine) => engineOpponent(engine, { elo, pace: 0 }).move(game, signal));
  return { name: `Level ${elo}`, opponent: { move } };
}

function paced({ name, opponent: player }: Player): Player {
  const move: Opponent['move'] = async (game, signal) => {
    const wait = new Promise((resume) => setTimeout(resume, moveMs.value));
    const choice = await player.move(game, signal);
    await wait;
    return choice;
  };
  return { name, opponent: { move } };
}

/** A rating that was stopped early does not replace a better one of the same code. */
function keepRating({ id, code }: Bot, { rating, games }: Standing): void {
  const bot = bots.value.find((own) => own.id === id);
  const codeHash = fnv1a(code);
  const isOutdone = bot?.rated?.codeHash === codeHash && bot.rated.games > games.length;
  if (bot && rating && !isOutdone)
    saveBot({ ...bot, rated: { ...rating, games: games.length, codeHash } });
}
