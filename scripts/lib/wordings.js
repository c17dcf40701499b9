// Reads the English of a review's sentences from the engine's source, for the package's catalogue.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/** The text of a file of the review from `start` to the end of that item. @type {(file: string, start: string) => string} */
function itemIn(file, start) {
  const source = readFileSync(join(ROOT, 'engine/src/review', file), 'utf8');
  const item = source.split(`\n${start}`)[1]?.split(/\n[}\]]/)[0];
  if (!item) throw new Error(`${file} has no ${start}`);
  return item;
}

/** Each template by its key: `review.KEY` for a sentence, and `term.KEY` for a phrase in one. */
export function engineMessages() {
  /** @type {[prefix: string, item: string, entry: RegExp][]} */
  const tables = [
    ['review', itemIn('explanation/wordings.rs', 'wordings! {'), /(\w+):((?:\s+"[^"]*")+)/g],
    ['review', itemIn('story.rs', 'const WORDINGS'), /"(\w+)",(\s+"[^"]*")/g],
    ['term', itemIn('sentence.rs', 'fn phrase('), /"(\w+)" =>(\s+"[^"]*")/g],
  ];
  const entries = tables.flatMap(([prefix, item, entry]) =>
    [...item.matchAll(entry)].map(([, name, literals]) => [
      `${prefix}.${name[0].toLowerCase()}${name.slice(1)}`,
      literals
        .replace(/\s+"([^"]*)"/g, '$1')
        // A wrong try is told why without the answer, so this clause must be optional.
        .replace(/(?<!\[); \{better\} was better/, '[$&]'),
    ]),
  );
  return Object.fromEntries(entries);
}
