// Puzzles from games that two levels play against each other.

import type { Line } from 'crosier';
import { START_FEN, turnOf } from 'crosier/game';
import type { GameMove } from 'crosier/rules';
import type { LazyEngine } from '../app/lazy-engine.js';
import { rules } from '../app/rules.js';
import type { Card, Puzzle } from '../storage/puzzle.js';
import { type Blunder, puzzleIdOf, puzzleOf } from './puzzle-selection.js';

/** The motifs that the user can ask for. Each stands for these of the rules' names. */
export const MOTIFS: Record<string, { name: string; themes: string[] }> = {
  mate: { name: 'Mates', themes: [] },
  fork: { name: 'Forks', themes: ['fork'] },
  line: { name: 'Pins and skewers', themes: ['pin', 'skewer'] },
  discovery: { name: 'Discovered attacks', themes: ['discoveredAttack', 'doubleCheck'] },
  defender: { name: 'Removing a defender', themes: ['capturingDefender', 'deflection'] },
  trap: { name: 'Trapped pieces', themes: ['trappedPiece'] },
  hanging: { name: 'Free pieces', themes: ['hangingPiece'] },
};

/** A quick search of each position finds the blunders that are worth a real one. */
const GLANCE_NODES = 2500;
/** Most blunders make no puzzle, and a short search is enough to see that. */
const TRIAL_NODES = 15_000;
const MAX_PLIES = 120;
/** No puzzle comes of a game in which one side has had this Win% for so many plies. */
const DECIDED = { winPercent: 95, plies: 6 };

export interface Request {
  elo: number;
  /** It decides the game. */
  seed: number;
  /** Whether a puzzle with these keys of `MOTIFS` will do. */
  isWanted(motifs: string[]): boolean;
  signal?: AbortSignal;
}

/** Plays one game, and yields a puzzle for each blunder whose punishment makes a good one. */
export async function* tacticsOfGame(engine: LazyEngine, request: Request): AsyncGenerator<Card> {
  const { elo, seed, signal } = request;
  const game = rules.newGame();
  const ask = (limits: object) =>
    engine.use((searcher) =>
      searcher.bestMove({ moves: game.history.map(({ uci }) => uci), ...limits, signal }),
    ) as Promise<Line>;
  let before: GameMove = { uci: '', san: '', fen: START_FEN };
  let { score } = await ask({ nodes: GLANCE_NODES });
  for (let ply = 0, decided = 0; ply < MAX_PLIES && decided < DECIDED.plies; ply++) {
    const played = game.play((await ask({ elo, seed })).pv[0]);
    if (game.outcome) return;
    const answer = await ask({ nodes: GLANCE_NODES });
    const isBlunder = rules.internal.judge(score, answer.score, turnOf(before.fen)) === 'blunder';
    const blunder = { gameId: '', ply, chess960: false, elo, before, played };
    const isPromising = isBlunder && (await tacticOf(blunder, engine, request, TRIAL_NODES));
    const puzzle = isPromising && (await tacticOf(blunder, engine, request));
    if (puzzle) yield { id: `tactic ${puzzleIdOf(blunder)}`, puzzle };
    const white = rules.internal.winPercent(answer.score, 'white');
    decided = Math.max(white, 100 - white) >= DECIDED.winPercent ? decided + 1 : 0;
    before = played;
    score = answer.score;
  }
}

async function tacticOf(
  blunder: Blunder,
  engine: LazyEngine,
  { isWanted, signal }: Request,
  nodes?: number,
): Promise<Puzzle | undefined> {
  const puzzle = await puzzleOf(blunder, 'punish', engine, { signal, nodes, isStrict: true });
  if (!puzzle) return;
  const motifs = motifsOf(puzzle);
  return isWanted(motifs) ? { ...puzzle, elo: blunder.elo, motifs } : undefined;
}

function motifsOf({ fen, score, answers }: Puzzle): string[] {
  if (score.type === 'mate') return ['mate'];
  const found = rules.motifs({ fen }, answers[0]);
  const isFound = (key: string) => found.some(({ name }) => MOTIFS[key].themes.includes(name));
  return Object.keys(MOTIFS).filter(isFound);
}
