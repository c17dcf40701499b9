// What is asked of the engine during a game.

import type { BestMove, Limits, Play } from 'crosier';
import { opponent } from './fen.js';
import { fensOf, type PlayedGame, positionOf } from './game.js';
import { advantage } from './scores.js';
import type { EngineSource } from './source.js';

const ADVICE: Limits = { nodes: 200_000 };
/** A level finds its move in an instant, which is too quick to follow. */
const PAUSE_MS = { least: 400, most: 1400 };
/** The pause never takes more of the clock than one part in this many. */
const PAUSES_PER_CLOCK = 80;
/** Before this ply, the engine takes a draw only when it is losing. */
const LATE_PLY = 60;

type Choice = Exclude<BestMove, { move: null }>;

async function search(
  source: EngineSource,
  game: PlayedGame,
  request: Limits & Play & { signal: AbortSignal },
): Promise<Choice> {
  const best = await source.use((engine) => engine.bestMove({ ...positionOf(game), ...request }));
  if (best.move === null) throw new Error('the game is over');
  return best;
}

export async function chooseMove(
  source: EngineSource,
  game: PlayedGame,
  signal: AbortSignal,
): Promise<Choice> {
  const { clocks, elo, timeControl, side } = game;
  if (elo === null) {
    const clock = clocks ? { ...clocks, increment: timeControl?.incrementMs } : undefined;
    // Nobody wants to wait half a minute for a move, whatever the clock allows.
    return search(source, game, { clock, movetime: clock ? 4000 : 1000, signal });
  }
  const natural = PAUSE_MS.least + Math.random() * (PAUSE_MS.most - PAUSE_MS.least);
  const affordable = (clocks?.[opponent(side)] ?? Infinity) / PAUSES_PER_CLOCK;
  const pause = new Promise((resume) => setTimeout(resume, Math.min(natural, affordable)));
  return (await Promise.all([search(source, game, { elo, signal }), pause]))[0];
}

/** At full strength, whatever the level. */
export async function suggestMove(
  source: EngineSource,
  game: PlayedGame,
  signal: AbortSignal,
): Promise<string> {
  return (await search(source, game, { ...ADVICE, signal })).move;
}

export async function acceptsDraw(
  source: EngineSource,
  game: PlayedGame,
  signal: AbortSignal,
): Promise<boolean> {
  const { score } = await search(source, game, { ...ADVICE, signal });
  const own = advantage(score, fensOf(game).at(-1) as string) * (game.side === 'white' ? -1 : 1);
  return own <= (game.moves.length >= LATE_PLY ? 0.05 : -0.25);
}
