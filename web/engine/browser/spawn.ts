/** A Worker with one of these names waits for a `Boot` message, instead of acting as the stockfish.js drop-in. */
export const ENGINE_NAME = 'crosier engine';
export const HELPER_NAME = 'crosier helper';

interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** Creating the policy fails without Trusted Types, or on a page that allows only its own default policy. */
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
