// `crosier/messages`: the words of the tags and of reviews, in any language. It needs no document.

export type { Language, Messages } from './language.js';
export { loadLanguage, setMessages } from './registry.js';
