export const HELPER_NAME = 'crosier helper';

/** Starts another Worker on this one's script. */
export function spawnHelper(): Worker {
  return new Worker(self.location.href, { name: HELPER_NAME });
}
