// The habit whose positions this tab lists, and the one that it practises.

import { go, remembered } from '../app/tab.js';
import type { Habit } from './habits.js';

export const listedHabit = remembered<Habit | undefined>('listed-habit', undefined);
export const practisedHabit = remembered<Habit | undefined>('practised-habit', undefined);

export function practiseHabit(habit: Habit): void {
  practisedHabit.value = habit;
  go('practice');
}
