import { announced, moveNumber, turnOf } from 'crosier/game';
import { ChevronsRight, Play, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Playback } from '../app/playback.js';
import { Button } from '../ui/buttons.js';
import type { Analyst } from './analyst.js';
import { MoveJudgement } from './class-badge.js';
import type { Study } from './study.js';
import { Verdict } from './verdict.js';

interface Props {
  study: Study;
  analyst: Analyst;
}

/** What the review says of the current move. It takes the same room on every move, so that nothing jumps. */
export function Reason({ study, analyst }: Props): VNode | null {
  const node = study.cursor.value;
  const playback = analyst.playback;
  useEffect(() => () => analyst.endPlayback(), [node]);
  const judged = analyst.judged.value.get(node);
  if (analyst.judged.value.size === 0) {
    // A game from an annotated file has a review's sentences, but not the review itself.
    return node.comment.reason ? <p class="reason">{node.comment.reason}</p> : null;
  }
  const explanation = judged?.explanation;
  const errors = analyst.errors.value.map(({ after }) => after);
  const next = node.line.slice(1).find((later) => errors.includes(later)) ?? errors[0];
  const visit = () => {
    study.cursor.value = next;
  };
  return (
    <section class="reason" aria-label="Why">
      <p aria-live="polite">
        {judged && (
          <>
            <MoveJudgement node={node} judged={judged} />{' '}
            <Verdict study={study} node={node} judged={judged} />
          </>
        )}
      </p>
      <div class="actions">
        {explanation && explanation.line.length > 0 && (
          <Button
            key="line"
            icon={playback ? Undo2 : Play}
            label={playback ? 'Back' : 'Show me'}
            onClick={() => (playback ? analyst.endPlayback() : analyst.playBack(explanation))}
          />
        )}
        <Button
          key="next"
          icon={ChevronsRight}
          label="Next error"
          disabled={!next}
          onClick={visit}
        />
      </div>
      {playback && <PlaybackLine playback={playback} />}
    </section>
  );
}

function PlaybackLine({ playback }: { playback: Playback }): VNode {
  const { moves, index, shown } = playback;
  return (
    <div>
      {moves.slice(1).map(({ san }, ply) => (
        <button
          type="button"
          class="move"
          key={ply}
          aria-current={index.value === ply + 1}
          onClick={() => playback.pause(ply + 1)}
        >
          {(ply === 0 || turnOf(moves[ply].fen) === 'white') && (
            <span class="number">{moveNumber(moves[ply].fen)}</span>
          )}
          {san}
        </button>
      ))}
      <p class="spoken" aria-live="polite">
        {index.value > 0 && announced(shown)}
      </p>
    </div>
  );
}
