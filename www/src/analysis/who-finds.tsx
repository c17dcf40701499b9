import { useSignal } from '@preact/signals';
import { type MoveNode, turnOf } from 'crosier/game';
import type { JudgedMove } from 'crosier/rules';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playEngine } from '../app/engines.js';
import { findability, ratingInWords, ratingOf, whoFinds } from './findability.js';
import type { Study } from './study.js';

interface Props {
  study: Study;
  node: MoveNode;
  judged: JudgedMove;
}

/** Says how many players of the mover's rating would find the best move. */
export function Findability({ study, node, judged: { best } }: Props): VNode | null {
  const found = useSignal<{ node: MoveNode; text: string }>();
  const before = node.parent as MoveNode;
  const mover = turnOf(before.fen);
  const elo = ratingOf(study.tags, mover);
  const [uci] = best.pv;
  const [san] = best.pvSan;
  useEffect(() => {
    const stopper = new AbortController();
    const request = { ...before.position(study.chess960), elo, signal: stopper.signal };
    // A call to the study's own engine would end its live analysis.
    findability(playEngine, request, [uci]).then(
      (chance) => {
        found.value = { node, text: whoFinds(chance, ratingInWords(study.tags, mover), san) };
      },
      // The sentence is optional, so a failure needs no notice.
      () => {},
    );
    return () => stopper.abort();
  }, [node, elo, uci]);
  return found.value?.node === node ? <span class="faint">{found.value.text}</span> : null;
}
