// Long work on many games, such as an import. A tab runs one job at a time, and shows its progress.

import { type Signal, signal } from '@preact/signals';

export interface Job {
  label: Signal<string>;
  done: Signal<number>;
  total: number;
  stopper: AbortController;
}

export const job = signal<Job>();

/** Does nothing while another job runs. The work should end soon after its stopper aborts. */
export async function runJob<Result>(
  label: string,
  total: number,
  work: (job: Job) => Promise<Result>,
): Promise<Result | undefined> {
  if (job.value) return;
  job.value = { label: signal(label), done: signal(0), total, stopper: new AbortController() };
  try {
    return await work(job.value);
  } finally {
    job.value = undefined;
  }
}
