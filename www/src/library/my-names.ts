import { spellingOf } from '../storage/entry.js';
import { settings } from '../storage/settings.js';

const { myNames, isReviewing } = settings;

export function addMyName(name: string): void {
  const spelling = spellingOf(name);
  if (!spelling || myNames.value.some((known) => spellingOf(known) === spelling)) return;
  // The first name starts the reviews. After that, a pause is the user's own choice.
  if (myNames.value.length === 0) isReviewing.value = true;
  myNames.value = [...myNames.value, name.trim()];
}
