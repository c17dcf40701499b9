// The bots that come with the page. Changing one makes a copy that is the user's own.

import type { Bot } from '../storage/bot.js';
import alphaBeta from './examples/alpha-beta.js?raw';
import greedy from './examples/greedy.js?raw';
import random from './examples/random.js?raw';
import starter from './examples/starter.js?raw';

export const STARTER: Bot = { id: 'example:starter', name: 'Starter', code: starter };

export const EXAMPLES: Bot[] = [
  STARTER,
  { id: 'example:random', name: 'Random', code: random },
  { id: 'example:greedy', name: 'Greedy', code: greedy },
  { id: 'example:alpha-beta', name: 'Alpha-beta', code: alphaBeta },
];
