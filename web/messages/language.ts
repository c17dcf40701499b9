// Filling in a language's messages. `docs/languages.md` gives the syntax of a template.

import type { Explanation, Params } from '../common/types.js';
import en from './catalogues/en.js';

/** Templates by their keys. */
export type Messages = Record<string, string>;
type Catalogue = ReadonlyMap<string, string>;
type Values = Record<string, string | number | undefined>;

const OPTIONAL_CLAUSE = /\[([^[\]]*\{[^[\]]*)\]/g;
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
/** The values that are moves in SAN. */
const MOVES = /^(move|better|line|answer|next|plan|mate)$/;
/** The values that name a term, which is the message `term.VALUE`. */
const TERMS =
  /^(piece|target|taken|side|opponent|mover|kind|tactic|pattern|occasion|before|after|ending|judgement)$/;
/** The values that list roles, each with the form that a single piece usually takes. */
const LISTS = new Map(Object.entries({ won: 'a', given: 'a', targets: 'the' }));
const ROLES_BY_VALUE = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const LETTERS = 'KQRBN';

const toCatalogue = (messages: Messages): Catalogue => new Map(Object.entries(messages));

function lookUp(catalogues: Catalogue[], keys: string[]): string | undefined {
  for (const catalogue of catalogues) {
    const key = keys.find((each) => catalogue.has(each));
    if (key) return catalogue.get(key);
  }
}

function isComplete(template: string, values: Values): boolean {
  return [...template.matchAll(PLACEHOLDER)].every(
    ([, name]) => valueNamed(values, name) !== undefined,
  );
}

function valueNamed(values: Values, name: string): Values[string] {
  const key = name[0].toLowerCase() + name.slice(1);
  return Object.hasOwn(values, key) ? values[key] : undefined;
}

/** The words of one language. A message that it lacks is given in English. */
export class Language {
  /** The language's tag, such as `de` or `de-AT`. */
  readonly tag: string;
  readonly #own: Catalogue;
  readonly #english: Catalogue;
  readonly #letters: string[];
  #decimals?: Intl.NumberFormat;

  /** @internal */
  constructor(tag: string, own: Messages, english: Messages) {
    this.tag = tag;
    this.#own = toCatalogue(own);
    this.#english = toCatalogue(english);
    this.#letters = this.say('letters').trim().split(/\s+/);
  }

  /** The language's own templates, by their keys. */
  get messages(): Messages {
    return Object.fromEntries(this.#own);
  }

  /** Fills in the message with this key. The value `count` chooses among its plural forms. */
  say(key: string, values: Record<string, string | number | undefined> = {}): string {
    const { template = key, catalogues } = this.#find(key, values.count);
    return this.#fill(template, values, catalogues);
  }

  /** Writes moves in SAN with the language's letters, such as `Sf3` for `Nf3`. */
  move(san: string): string {
    return san.replace(/[KQRBN]/g, (letter) => this.#letters[LETTERS.indexOf(letter)] ?? letter);
  }

  /** Writes a number with two decimals. */
  decimal(value: number): string {
    this.#decimals ??= new Intl.NumberFormat(this.tag, { minimumFractionDigits: 2 });
    return this.#decimals.format(value);
  }

  /** The sentence of a review's explanation. It is the English `text` if no template fits. */
  explain({ params, text }: Pick<Explanation, 'params' | 'text'>): string {
    return this.sentence(params) ?? text;
  }

  /** The sentences of a review's summary. They are the English `summary` if no template fits. */
  summarise(review: { summary: string; summaryParams?: Params[] | undefined }): string {
    const sentences = review.summaryParams?.map((params) => this.sentence(params));
    return sentences?.every(Boolean) ? sentences.join(' ') : review.summary;
  }

  /** @internal The sentence that `params.wording` names, if it has a template and all its values. */
  sentence(params: Values = {}): string | undefined {
    const { template, catalogues } = this.#find(`review.${params.wording}`);
    if (!template || !isComplete(template.replace(OPTIONAL_CLAUSE, ''), params)) return;
    return `${this.#fill(template, params, catalogues)}.`;
  }

  /** An English template takes English terms, so that no sentence mixes two languages. */
  #find(key: string, count?: string | number): { template?: string; catalogues: Catalogue[] } {
    const plural =
      count === undefined ? [] : [new Intl.PluralRules(this.tag).select(Number(count))];
    const keys = [...plural.map((form) => `${key}.${form}`), key];
    const own = lookUp([this.#own], keys);
    if (own !== undefined) return { template: own, catalogues: [this.#own, this.#english] };
    return { template: lookUp([this.#english], keys), catalogues: [this.#english] };
  }

  #fill(template: string, values: Values, catalogues: Catalogue[]): string {
    return template
      .replace(OPTIONAL_CLAUSE, (_, clause) => (isComplete(clause, values) ? clause : ''))
      .replace(PLACEHOLDER, (written, given: string, form?: string) => {
        const name = given[0].toLowerCase() + given.slice(1);
        if (valueNamed(values, name) === undefined) return written;
        const text = this.#word(name, form, values, catalogues);
        return name === given ? text : text.charAt(0).toUpperCase() + text.slice(1);
      });
  }

  #word(name: string, form: string | undefined, values: Values, catalogues: Catalogue[]): string {
    const value = `${values[name]}`;
    const term = (key: string, ...forms: (string | undefined)[]) => {
      const keys = [...forms.map((each) => `term.${key}.${each}`), `term.${key}`];
      // A term is a template too. It may not name itself, or it would never end.
      return this.#fill(lookUp(catalogues, keys) ?? key, { ...values, [name]: '' }, catalogues);
    };
    if (MOVES.test(name)) return this.move(value);
    if (TERMS.test(name)) return value && term(value, form);
    if (!LISTS.has(name)) return value;
    const items = ROLES_BY_VALUE.flatMap((role) => {
      const { length } = value.split(' ').filter((each) => each === role);
      if (length > 1) return `${term(`${length}`)} ${term(role, 'many')}`;
      return length === 1 ? term(role, form, LISTS.get(name)) : [];
    });
    // The engine's own sentences have no comma before "and", as in British English.
    const isEnglish = catalogues.length === 1 || /^en\b/.test(this.tag);
    return new Intl.ListFormat(isEnglish ? 'en-GB' : this.tag).format(items);
  }
}

/** English as it is shipped, without the review's sentences. */
export const english: Language = new Language('en', en, en);
