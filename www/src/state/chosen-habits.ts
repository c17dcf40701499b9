// The habit whose positions this tab lists, and the one that it practises.

import type { Habit } from '../model/habits.js';
import { remembered } from '../services/tab.js';

export const listedHabit = remembered<Habit | undefined>('listed-habit', undefined);
export const practisedHabit = remembered<Habit | undefined>('practised-habit', undefined);
