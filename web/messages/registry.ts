// The languages that are shipped or that the page has added, and loading them on demand.

import { CrosierError } from '../common/error.js';
import en from './catalogues/en.js';
import { Language, type Messages } from './language.js';

/** A language's review has more words than all the rest, so it loads only where it is used. */
export type Part = 'tags' | 'review';
type Loader = () => Promise<{ default: Messages }>;

const LOADERS = new Map<string, Loader>([
  ['en review', () => import('./catalogues/en-review.js')],
  ['de tags', () => import('./catalogues/de.js')],
  ['de review', () => import('./catalogues/de-review.js')],
  ['es tags', () => import('./catalogues/es.js')],
  ['es review', () => import('./catalogues/es-review.js')],
  ['fr tags', () => import('./catalogues/fr.js')],
  ['fr review', () => import('./catalogues/fr-review.js')],
]);
const FIGURINES = { letters: '♔ ♕ ♖ ♗ ♘' };

const shipped = new Map<string, Messages>([['en tags', en]]);
const added = new Map<string, Messages>();
const built = new Map<string, Language>();
/** This fires `change` when the page has set messages. */
export const changes: EventTarget = new EventTarget();

/** A tag in its canonical form, such as `de-AT` for `de_at`, or undefined if it is no language's. */
function canonical(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {}
}

/** The tag and those that it narrows, the widest first: `de` and `de-AT`. */
function lineage(tag: string): string[] {
  const subtags = (canonical(tag) ?? 'en').split('-');
  return subtags.map((_, index) => subtags.slice(0, index + 1).join('-'));
}

/** Adds a language, or changes some of its messages. Boards that are already on the page follow. */
export function setMessages(language: string, messages: Record<string, string>): void {
  const tag = canonical(language);
  if (!tag) throw new CrosierError('bad-option', 'the language should be a tag such as pt-BR');
  const isObject = typeof messages === 'object' && messages !== null && !Array.isArray(messages);
  if (!isObject || Object.values(messages).some((message) => typeof message !== 'string'))
    throw new CrosierError('bad-option', 'messages should be an object of strings');
  added.set(tag, { ...added.get(tag), ...messages });
  built.clear();
  changes.dispatchEvent(new Event('change'));
}

/** Downloads what is shipped of a language. Returns nothing if all of that is already here. */
export function loadParts(tag: string, parts: Part[]): Promise<unknown> | undefined {
  const names = parts.flatMap((part) => [`${lineage(tag)[0]} ${part}`, `en ${part}`]);
  const loads = [...new Set(names)].flatMap((name) => {
    const load = LOADERS.get(name);
    if (!load || shipped.has(name)) return [];
    return load().then(
      (module) => {
        shipped.set(name, module.default);
        built.clear();
      },
      (cause) => {
        throw new CrosierError('load-failed', `cannot load the language ${tag}`, { cause });
      },
    );
  });
  return loads.length > 0 ? Promise.all(loads) : undefined;
}

function messagesOf(tag: string): Messages {
  const tags = lineage(tag);
  const ours = ['tags', 'review'].map((part) => shipped.get(`${tags[0]} ${part}`));
  return Object.assign({}, ...ours, ...tags.map((each) => added.get(each)));
}

/** A language as far as it has loaded. It is the same object until its messages change. */
export function languageFor(tag: string, hasFigurines = false): Language {
  const name = `${tag} ${hasFigurines}`;
  let language = built.get(name);
  if (!language) {
    const own = messagesOf(tag);
    // English words take English numbers and plurals.
    const spoken = Object.keys(own).length > 0 ? (canonical(tag) ?? 'en') : 'en';
    language = new Language(spoken, { ...own, ...(hasFigurines && FIGURINES) }, messagesOf('en'));
    built.set(name, language);
  }
  return language;
}

/** Loads all the words of a language, by a tag such as `de`. An unknown language speaks English. */
export async function loadLanguage(tag: string): Promise<Language> {
  await loadParts(tag, ['tags', 'review']);
  return languageFor(tag);
}
