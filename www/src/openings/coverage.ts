// How many games stay inside a repertoire, and where the others leave it.

import type { Prediction } from 'crosier';
import type { MoveNode } from 'crosier/game';
import { positionKey } from '../app/hash.js';
import { rules } from '../app/rules.js';
import type { Repertoire } from '../storage/repertoire.js';

export const LAST_MOVE = 20;
/** A reply that leaves the repertoire is no gap worth naming if a smaller share of games has it. */
const LEAST_GAP = 0.0001;
/** A large repertoire takes seconds, so the page gets a turn after this long. */
const SLICE_MS = 10;

export type Predict = (node: MoveNode) => Promise<Prediction[]>;

/** A position in which it is the user's turn, and they have kept no move. */
export interface Gap {
  /** The moves that lead to it, in SAN. */
  sans: string[];
  /** The number of the user's move that is missing. */
  move: number;
  /** The share of all games that come to it. */
  share: number;
}

export interface Coverage {
  /** For each of the user's moves, the share of games in which it still comes from the repertoire. */
  shares: number[];
  /** The likeliest comes first. */
  gaps: Gap[];
  /** The share of games that come to each position of the repertoire, by its `positionKey`. */
  reach: Map<string, number>;
}

/** The games that are in one position. `node` is the last one of the repertoire on their way. */
interface Flow {
  /** The `positionKey` of that position. */
  key: string;
  node: MoveNode;
  /** The reply that has left the repertoire, if one has. */
  exit?: string;
  share: number;
}

export const sansTo = (node: MoveNode): string[] => node.path.slice(1).map(({ move }) => move.san);

/**
 * Lets all games flow through the repertoire, a ply at a time. The opponent's moves divide them by
 * their chances, and the user's kept moves divide them evenly. A game that ends inside stays inside.
 */
export async function coverageOf(repertoire: Repertoire, predict: Predict): Promise<Coverage> {
  const { root, side } = repertoire;
  const shares: number[] = [];
  const gaps: Gap[] = [];
  const reach = new Map<string, number>();
  let flows = [flowInto(root, 1)];
  let ended = 0;
  let pauseAt = performance.now() + SLICE_MS;
  for (let isMine = side === 'white'; shares.length < LAST_MOVE; isMine = !isMine) {
    const next: Flow[] = [];
    for (const flow of flows) {
      if (performance.now() > pauseAt) {
        await new Promise((resume) => setTimeout(resume));
        pauseAt = performance.now() + SLICE_MS;
      }
      const { key, node, exit, share } = flow;
      if (!exit && !reach.has(key)) reach.set(key, share);
      const onward = isMine
        ? ownMoves(repertoire, flow)
        : replies(repertoire, flow, await predict(node));
      next.push(...onward);
      if (onward.length > 0) continue;
      if (!exit && rules.status({ fen: node.fen }).outcome) ended += share;
      else if (isMine)
        gaps.push({ sans: sansTo(node).concat(exit ?? []), move: shares.length + 1, share });
    }
    flows = joined(next);
    if (isMine) shares.push(flows.reduce((sum, { share }) => sum + share, ended));
  }
  return { shares, gaps: gaps.sort((a, b) => b.share - a.share), reach };
}

const flowInto = (node: MoveNode, share: number): Flow => ({
  key: positionKey(node.fen),
  node,
  share,
});

function ownMoves(repertoire: Repertoire, { key, share }: Flow): Flow[] {
  const kept = repertoire.movesAt(key);
  return kept.map((own) => flowInto(own, share / kept.length));
}

/** The position after each predicted move. Finding them is most of the work, and each kept move repeats it. */
const keysAfter = new WeakMap<Prediction[], string[]>();

/** A reply stays inside if it leads to a known position, even if it was never kept itself. */
function replies(repertoire: Repertoire, { node, share }: Flow, chances: Prediction[]): Flow[] {
  let keys = keysAfter.get(chances);
  if (!keys) {
    const fens = new Map(rules.legalMoves({ fen: node.fen }).map(({ uci, fen }) => [uci, fen]));
    keys = chances.map(({ uci }) => positionKey(fens.get(uci) as string));
    keysAfter.set(chances, keys);
  }
  return keys.flatMap((key, index) => {
    const { san, chance } = chances[index];
    const known = repertoire.nodeAt(key);
    if (known) return { key, node: known, share: share * chance };
    return share * chance < LEAST_GAP ? [] : { key, node, exit: san, share: share * chance };
  });
}

/** Joins the flows that have transposed, under the likeliest order of moves. */
function joined(flows: Flow[]): Flow[] {
  const byPosition = new Map<string, Flow>();
  for (const flow of flows.sort((a, b) => b.share - a.share)) {
    const first = byPosition.get(flow.key);
    if (first) first.share += flow.share;
    else byPosition.set(flow.key, flow);
  }
  return [...byPosition.values()];
}

/** The number of the user's moves that come from the repertoire, in an average game. */
export const meanLength = ({ shares }: Pick<Coverage, 'shares'>): number =>
  shares.reduce((sum, share) => sum + share, 0);

/** The repertoire's positions, those that most games come to first. */
export function commonestFirst(nodes: MoveNode[], coverage?: Coverage): MoveNode[] {
  const shares = new Map(nodes.map((node) => [node, coverage?.reach.get(positionKey(node.fen))]));
  return nodes.toSorted((a, b) => (shares.get(b) ?? 0) - (shares.get(a) ?? 0));
}

/** Draws a reply by its chance, among those that lead to a wanted position. `lot` is from 0 to 1. */
export function drawReply(
  fen: string,
  chances: Prediction[],
  isWanted: (fen: string) => boolean,
  lot = Math.random(),
): { san: string; fen: string } | undefined {
  const wanted = rules.legalMoves({ fen }).filter((move) => isWanted(move.fen));
  const weights = wanted.map(({ uci }) => chances.find((each) => each.uci === uci)?.chance ?? 0);
  let rest = lot * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return wanted[index];
  }
  return wanted.at(-1);
}
