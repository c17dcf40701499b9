// A user's bot, as it is stored. `docs/site.md` gives the format.

import { fnv1a } from '../app/hash.js';

export const MAX_BOT_NAME = 40;
export const MAX_BOT_CODE = 1_000_000;

export interface Bot {
  id: string;
  name: string;
  /** A JavaScript module that exports `chooseMove`. */
  code: string;
  /** The latest rating, with the number of its games and a hash of the code that played them. */
  rated?: Rating & { games: number; codeHash: string };
}

/** A rating and its 95% interval. Below the levels it has only `high`, and above them only `low`. */
export interface Rating {
  rating?: number;
  low?: number;
  high?: number;
}

/** A version of a bot that is kept beside another. Its id comes from its code, so it is made once. */
export function otherVersion(bot: Bot): Bot {
  const suffix = ' (other version)';
  const name = bot.name.replace(suffix, '').slice(0, MAX_BOT_NAME - suffix.length) + suffix;
  return { ...bot, id: `${bot.id}-${fnv1a(bot.code)}`, name };
}
