import { EngineLines } from '../analysis/engine-lines.js';
import { setAria } from '../board/aria.js';
import type { Analysis } from '../engine/types.js';
import type { MoveNode } from '../game/tree.js';
import { describeEnding } from '../game/words.js';
import { labelled, part } from '../widgets/dom.js';
import type { GameFeature, GameHost, Wishes } from './game-feature.js';

/** Every tag gets this many nodes in its turn at the shared engine. */
const FIRST_NODES = 200_000;
/** The search then goes on until another tag needs the engine, but spares the battery after this many. */
const MOST_NODES = 20_000_000;

/** The attribute `lines`: the engine's best lines from the position shown. */
export function create(host: GameHost, { lines: count }: Wishes): GameFeature {
  const { rules, tree, engine, localizer } = host;
  const element = labelled(part('div', 'lines'), 'engineLines');
  const lines = new EngineLines(element, (uci) => host.play(uci));
  let search: { node: MoveNode; stopper: AbortController; analysis?: Analysis } | undefined;
  setAria(element, { role: 'group' });

  function stop(): void {
    search?.stopper.abort();
    search = undefined;
  }

  function retry(): void {
    stop();
    host.draw();
  }

  async function analyse(own: NonNullable<typeof search>): Promise<void> {
    const { signal } = own.stopper;
    const request = { ...own.node.position(tree.chess960), lines: count, signal };
    try {
      for (const limit of [{ nodes: FIRST_NODES }, {}]) {
        await engine.use(async (ready) => {
          for await (const analysis of ready.analyse({ ...request, ...limit })) {
            if (analysis.depth >= (own.analysis?.depth ?? 0)) own.analysis = analysis;
            host.draw();
            if (analysis.nodes > MOST_NODES) break;
          }
        });
      }
    } catch (error) {
      if (!signal.aborted) host.report(error, retry);
    }
  }

  return {
    element,
    stop,
    score: () => search?.analysis?.lines[0]?.score,
    update() {
      const node = host.cursor();
      const { language } = localizer;
      const { outcome } = rules.status(node.position(tree.chess960));
      if (search?.node !== node) {
        stop();
        search = { node, stopper: new AbortController() };
        if (!outcome) analyse(search);
      }
      const { depth, lines: found = [] } = search.analysis ?? {};
      const effort = depth ? language.say('depth', { depth }) : '…';
      const caption = outcome ? describeEnding(outcome, language) : effort;
      lines.show({ caption, fen: node.fen, lines: found, count }, language);
      return { advice: found.flatMap(({ pv }) => pv.slice(0, 1)) };
    },
  };
}
