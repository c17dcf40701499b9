import { moveNumber } from 'crosier/game';
import type { VNode } from 'preact';
import { go } from '../app/tab.js';
import { numberLine } from '../app/words.js';
import { onEngineFailure, type Solver, SolverBoard } from '../solver/index.js';
import { Button } from '../ui/buttons.js';
import { TypedMove } from '../ui/typed-move.js';
import { retrying } from './retrying.js';
import type { ReviewedError } from './study.js';

const LINE_PLIES = 6;

function prompt(
  { before, after, judgement, best }: ReviewedError,
  { state, moves, miss }: Solver,
): string {
  const san = moves.value[0]?.san;
  const line = numberLine(best.pvSan.slice(0, LINE_PLIES), before.fen);
  if (state.value === 'checking') return `Checking ${san}…`;
  if (state.value === 'shown') return `The best is ${line}`;
  if (state.value === 'solved')
    return san === best.pvSan[0]
      ? `Yes! ${line}`
      : `Yes! ${san} is about as good as ${best.pvSan[0]}.`;
  if (miss.value)
    return `${miss.value.move.san} is not it. ${miss.value.refutation?.text} Try again.`;
  const error = `${judgement === 'inaccuracy' ? 'an' : 'a'} ${judgement}`;
  return `${moveNumber(before.fen)} ${after.move.san} was ${error}. Find a better move.`;
}

export function RetryView(): VNode | null {
  if (!retrying.value) return null;
  const { retry } = retrying.value;
  const error = retry.error.value;
  const solver = retry.solver.value;
  const total = retry.errors.length;
  const isOpen = solver.state.value === 'open';
  return (
    <div class="table">
      <div class="stage">
        <SolverBoard solver={solver} />
      </div>
      <div class="panel form">
        <h2>
          Retry your mistakes{' '}
          <span class="faint">{error && `${retry.index.value + 1} of ${total}`}</span>
        </h2>
        <p class="status" role="status">
          {error ? prompt(error, solver) : `You solved ${retry.solved.value} of ${total}.`}
        </p>
        {solver.isOver && error?.explanation && (
          <p class="faint">In the game, {error.explanation.text}</p>
        )}
        <div class="actions">
          {solver.miss.value && <Button label="Show me why" onClick={() => solver.playBack()} />}
          {isOpen && (
            <Button
              label="Show the answer"
              onClick={() => solver.showAnswer().catch(onEngineFailure)}
            />
          )}
          {error && (
            <Button
              label={isOpen ? 'Skip' : 'Next'}
              isPrimary={!isOpen}
              disabled={solver.state.value === 'checking'}
              onClick={() => retry.next()}
            />
          )}
          <Button label="Back to the review" isPrimary={!error} onClick={() => go('analyse')} />
        </div>
        {error && <TypedMove onMove={(text) => solver.try(text)} />}
      </div>
    </div>
  );
}
