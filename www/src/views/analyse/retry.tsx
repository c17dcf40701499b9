import type { VNode } from 'preact';
import { moveNumber } from '#internal';
import { arrowsOf, errorArrow } from '../../model/explanation.js';
import { turnOf } from '../../model/fen.js';
import type { Attempt, Retry } from '../../model/retry.js';
import { rules } from '../../model/rules.js';
import type { Slip } from '../../model/study.js';
import { numberLine } from '../../model/words.js';
import { report } from '../../services/notices.js';
import { go } from '../../services/tab.js';
import { ChessBoard, legalMoves } from '../parts/board.js';
import { Button } from '../parts/buttons.js';
import { TypedMove } from '../parts/typed-move.js';

const LINE_PLIES = 6;

function prompt({ before, after, judgement, best }: Slip, attempt?: Attempt): string {
  const error = `${judgement === 'inaccuracy' ? 'an' : 'a'} ${judgement}`;
  if (!attempt)
    return `${moveNumber(before.fen)} ${after.move.san} was ${error}. Find a better move.`;
  const [{ san }, line] = [attempt.move, numberLine(best.pvSan.slice(0, LINE_PLIES), before.fen)];
  return {
    checking: `Checking ${san}…`,
    wrong: `${san} is not it. ${attempt.refutation?.text ?? ''} Try again.`,
    right:
      san === best.pvSan[0] ? `Yes! ${line}` : `Yes! ${san} is about as good as ${best.pvSan[0]}.`,
    shown: `The best is ${line}`,
  }[attempt.verdict];
}

export function RetryView({ retry }: { retry: Retry }): VNode {
  const { slips, position } = retry;
  const [slip, attempt] = [retry.slip.value, retry.attempt.value];
  const { before, after } = slip ?? slips[slips.length - 1];
  const playback = retry.playback.value;
  const open = playback ? undefined : position;
  const shown = playback?.shown ?? (attempt && !position ? attempt.move : before.move);
  const arrows = (playback?.index.value === 0 && attempt?.refutation?.arrows) || [];
  const view = {
    fen: shown.fen,
    orientation: turnOf(before.fen),
    ...(open ? legalMoves(open) : { moves: [] }),
    lastMove: shown.uci,
    check: rules.status({ fen: shown.fen }).check,
    arrows: open ? [errorArrow(after.move)] : arrowsOf({ kind: 'allowed', arrows }),
  };
  return (
    <div class="table">
      <div class="stage">
        <ChessBoard
          view={view}
          onMove={(uci) => retry.try(uci).catch(report('The engine failed'))}
          onPress={() => retry.endPlayback()}
        />
      </div>
      <div class="panel form">
        <h2>
          Retry your mistakes{' '}
          <span class="faint">{slip && `${retry.index.value + 1} of ${slips.length}`}</span>
        </h2>
        <p class="status" role="status">
          {slip ? prompt(slip, attempt) : `You solved ${retry.solved.value} of ${slips.length}.`}
        </p>
        {!position && !retry.isChecking && slip?.explanation && (
          <p class="faint">In the game, {slip.explanation.text}</p>
        )}
        <div class="actions">
          {attempt?.refutation && <Button label="Show me why" onClick={() => retry.playBack()} />}
          {position && <Button label="Show the answer" onClick={() => retry.showAnswer()} />}
          {slip && (
            <Button
              label={position ? 'Skip' : 'Next'}
              isPrimary={!position}
              disabled={retry.isChecking}
              onClick={() => retry.next()}
            />
          )}
          <Button label="Back to the review" isPrimary={!slip} onClick={() => go('analyse')} />
        </div>
        {slip && <TypedMove onMove={(text) => retry.try(text)} />}
      </div>
    </div>
  );
}
