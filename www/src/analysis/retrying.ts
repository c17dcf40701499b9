// The retry of a review's mistakes. It is a view of its own, so that Back leads to the review.

import { computed, effect, signal } from '@preact/signals';
import type { Side } from 'crosier/rules';
import { studyEngine } from '../app/engines.js';
import { go, recall, remember, view } from '../app/tab.js';
import type { Progress } from '../solver/index.js';
import { Retry, retriable } from './retry.js';
import { studying } from './studying.js';

interface TabState {
  side: Side;
  index: number;
  solved: number;
  progress?: Progress;
}

const latest = signal<{ retry: Retry; side: Side; studyId: string }>();

/** The current retry. It is undefined once another game is opened. */
export const retrying = computed(() =>
  latest.value?.studyId === studying.value?.saver.id.value ? latest.value : undefined,
);

export function startRetry(side: Side): void {
  if (open(side)) go('retry');
}

/** Restores this tab's retry after a reload. Its study must have been restored first. */
export function restoreRetrying(): void {
  const tabState = recall<TabState>('retrying');
  const retry = tabState && open(tabState.side);
  if (tabState && retry) {
    retry.index.value = tabState.index;
    retry.solved.value = tabState.solved;
    if (tabState.progress && retry.error.value) retry.solver.value.resume(tabState.progress);
  }
  effect(() => {
    const { side, retry: { index, solved, solver } = {} } = retrying.value ?? {};
    remember(
      'retrying',
      side && {
        side,
        index: index?.value,
        solved: solved?.value,
        progress: solver?.value.progress,
      },
    );
    if (!side && view.value === 'retry') location.replace('#analyse');
  });
}

function open(side: Side): Retry | undefined {
  if (!studying.value) return;
  const { study, saver } = studying.value;
  const own = retriable(study.errors.value, side);
  if (own.length === 0) return;
  const retry = new Retry(own, study.chess960, studyEngine);
  latest.value = { retry, side, studyId: saver.id.value };
  return retry;
}
