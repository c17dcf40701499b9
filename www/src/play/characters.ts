// The named opponents. Each is a level, with openings and a kind of move that it favours.

import type { Move, Side } from 'crosier/rules';

export interface Character {
  /** It is stored in games and settings, and names the portrait in `public/portraits/`. */
  name: string;
  elo: number;
  style: string;
  openingNames: string;
  /** The lines that it follows with each colour, in SAN. */
  openings: Record<Side, string[]>;
  /** `rank` is that of the move's target, counted from the mover's side. */
  likes(move: Move, rank: number): boolean;
}

/** One line for each of the answers that are parted by slashes. */
const lines = (...patterns: string[]): string[] =>
  patterns.flatMap((pattern) => {
    const [fork] = pattern.match(/\S+\/\S+/) ?? [];
    return fork ? lines(...fork.split('/').map((san) => pattern.replace(fork, san))) : [pattern];
  });

/** The weakest comes first. */
export const CHARACTERS: readonly Character[] = [
  {
    name: 'Pip',
    elo: 400,
    style: 'Brings the queen out early, and hopes for the best.',
    openingNames: 'the Wayward Queen and the Scandinavian',
    openings: {
      white: lines('e4 e5/c5/e6 Qh5', 'e4 c6/d6/Nc6 Qf3'),
      black: lines('e4 d5 exd5 Qxd5', 'd4 e5 dxe5 Nc6'),
    },
    likes: ({ piece }) => piece === 'queen',
  },
  {
    name: 'Bolt',
    elo: 700,
    style: 'Never met a pawn that could not be pushed.',
    openingNames: 'the Stonewall and the French',
    openings: {
      white: lines('d4 d5 e3 Nf6/Nc6/e6/c6 f4', 'd4 Nf6 e3 d5/e6/g6 f4', 'd4 e6/d6 e3'),
      black: lines('e4 e6 d4/Nf3/Nc3/Bc4 d5', 'd4/c4/Nf3 e6'),
    },
    likes: ({ piece }) => piece === 'pawn',
  },
  {
    name: 'Mags',
    elo: 1000,
    style: 'Takes whatever is not nailed down.',
    openingNames: "the Scotch and the Queen's Gambit Accepted",
    openings: {
      white: lines('e4 e5 Nf3 Nc6/d6/Nf6 d4', 'e4 c5/e6/c6/d6 d4'),
      black: lines('e4 e5 Nf3 Nf6', 'd4 d5 c4 dxc4'),
    },
    likes: ({ captured }) => captured !== undefined,
  },
  {
    name: 'Clover',
    elo: 1200,
    style: 'Hops about with both knights, so watch for forks.',
    openingNames: "the Vienna and Alekhine's Defence",
    openings: {
      white: lines('e4 e5 Nc3 Nc6/Nf6 Nf3', 'e4 c5/e6/c6/d6/g6 Nc3'),
      black: lines('e4 Nf6 e5 Nd5', 'd4 Nf6 c4/Nf3/Bf4/e3 Nc6'),
    },
    likes: ({ piece }) => piece === 'knight',
  },
  {
    name: 'Ember',
    elo: 1500,
    style: 'Gives checks, and goes straight for your half of the board.',
    openingNames: "the King's Gambit, the Sicilian and the Dutch",
    openings: {
      white: lines('e4 e5 f4 exf4 Nf3', 'e4 c5/e6/d6 f4'),
      black: lines('e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6', 'd4/c4 f5'),
    },
    likes: ({ san }, rank) => rank > 4 || san.endsWith('+'),
  },
  {
    name: 'Moss',
    elo: 1800,
    style: 'Builds a wall, and waits for you to run into it.',
    openingNames: 'the London, the Caro-Kann and the Slav',
    openings: {
      white: lines(
        'd4 d5 Bf4 Nf6/e6/c5/Bf5/Nc6 e3',
        'd4 Nf6 Bf4 d5/e6/g6/c5 e3',
        'd4 e6/d6/g6/c6/f5 Bf4',
      ),
      black: lines('e4 c6 d4/Nf3/Nc3/f4 d5', 'd4 d5 c4/Nf3/Bf4 c6', 'c4 c6'),
    },
    likes: (_, rank) => rank <= 3,
  },
  {
    name: 'Vesper',
    elo: 2100,
    style: 'Lends you the centre, and stalks it with both bishops.',
    openingNames: "the English, the Modern and the King's Indian",
    openings: {
      white: lines('c4 e5 g3 Nf6/Nc6 Bg2', 'c4 Nf6/c5 g3 g6/e6 Bg2', 'c4 e6/c6/g6/f5 g3'),
      black: lines(
        'e4 g6 d4/Nf3/Nc3 Bg7',
        'd4 Nf6 c4/Nf3/Bf4/Nc3 g6',
        'c4 Nf6 Nc3/Nf3/g3 g6',
        'Nf3 Nf6 c4/d4/g3 g6',
      ),
    },
    likes: ({ piece }) => piece === 'bishop',
  },
  {
    name: 'Sage',
    elo: 2400,
    style: 'Plays the classics, and seldom lets a slip go by.',
    openingNames: 'the Ruy Lopez, the Berlin and the Nimzo-Indian',
    openings: {
      white: lines('e4 e5 Nf3 Nc6 Bb5', 'e4 c5 Nf3 Nc6 Bb5', 'e4 c5 Nf3 d6 Bb5+'),
      black: lines('e4 e5 Nf3 Nc6 Bb5/Bc4/Nc3 Nf6', 'd4 Nf6 c4 e6 Nc3 Bb4'),
    },
    likes: ({ captured }) => captured !== undefined && captured !== 'pawn',
  },
];

export const characterNamed = (name?: string | null): Character | undefined =>
  CHARACTERS.find((character) => character.name === name);
