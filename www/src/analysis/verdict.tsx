import { useSignal } from '@preact/signals';
import { type MoveNode, turnOf } from 'crosier/game';
import type { JudgedMove } from 'crosier/rules';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playEngine } from '../app/engines.js';
import { settings } from '../storage/settings.js';
import { findability, peersOf, ratingOf, userIn, whoFinds } from './findability.js';
import type { Study } from './study.js';

const MERITS = {
  book: 'It is known opening theory.',
  great: 'It was the only good move.',
  brilliant: 'It is a sound sacrifice, and was the only good move.',
};

interface Props {
  study: Study;
  node: MoveNode;
  judged: JudgedMove;
}

function peersAt({ study: { tags }, node }: Props): string {
  const mover = turnOf((node.parent as MoveNode).fen);
  return peersOf(tags, mover, userIn(tags, settings.myNames.value));
}

/** What the review says of a move: why it is an error, or why it deserves praise. */
export function Verdict(props: Props): VNode | null {
  const { san, explanation, merit, chance, best } = props.judged;
  if (explanation)
    return (
      <>
        {explanation.text} {best.pv.length > 0 && <Findability {...props} />}
      </>
    );
  if (!merit) return null;
  return (
    <>
      {MERITS[merit]}{' '}
      {chance !== undefined && <strong>{whoFinds(chance, peersAt(props), san)}</strong>}
    </>
  );
}

/** Says how many players of the mover's rating would find the best move. */
function Findability(props: Props): VNode | null {
  const { study, node, judged } = props;
  const found = useSignal<{ node: MoveNode; chance: number }>();
  const before = node.parent as MoveNode;
  const elo = ratingOf(study.tags, turnOf(before.fen));
  const [uci] = judged.best.pv;
  useEffect(() => {
    const stopper = new AbortController();
    const request = { ...before.position(study.chess960), elo, signal: stopper.signal };
    // A call to the study's own engine would end its live analysis.
    findability(playEngine, request, [uci]).then(
      (chance) => {
        found.value = { node, chance };
      },
      // The sentence is optional, so a failure needs no notice.
      () => {},
    );
    return () => stopper.abort();
  }, [node, elo, uci]);
  if (found.value?.node !== node) return null;
  return (
    <span class="faint">{whoFinds(found.value.chance, peersAt(props), judged.best.pvSan[0])}</span>
  );
}
