export const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';
export const SIDES = ['white', 'black'] as const;
