/** The names tell `crosier-worker.js` that it is no drop-in, and waits to be booted. */
export const ENGINE_NAME = 'crosier engine';
export const HELPER_NAME = 'crosier helper';

interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** A browser may have no Trusted Types, and a page may vouch for Workers by a default policy instead. */
function createPolicy(): Policy {
  const rules = { createScriptURL: (url: string) => url };
  try {
    return trustedTypes.createPolicy('crosier', rules);
  } catch {
    return rules;
  }
}

let policy: Policy | undefined;

export function spawnWorker(url: string, name: string): Worker {
  policy ??= createPolicy();
  return new Worker(policy.createScriptURL(url), { name });
}

/** Starts another Worker on this one's script. */
export function spawnHelper(): Worker {
  return spawnWorker(self.location.href, HELPER_NAME);
}
