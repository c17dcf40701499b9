// How the site puts a game into words.

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
