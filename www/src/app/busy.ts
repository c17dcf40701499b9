import { computed, signal } from '@preact/signals';

const tasks = signal(0);

/** Whether the page is about to change, which screen readers are told. */
export const isBusy = computed(() => tasks.value > 0);

export async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  tasks.value = tasks.peek() + 1;
  try {
    return await work();
  } finally {
    tasks.value = tasks.peek() - 1;
  }
}
