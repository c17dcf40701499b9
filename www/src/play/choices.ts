// The choices for the next game. Most are settings, and the rest last as long as the tab.

import { computed } from '@preact/signals';
import type { Position } from 'crosier';
import { START_FEN } from 'crosier/game';
import type { GameMove, Side } from 'crosier/rules';
import { playOut } from '../app/explanation.js';
import { SIDES } from '../app/fen.js';
import { readFen, type Start } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { remembered } from '../app/tab.js';
import { newGame, type PlayedGame } from '../storage/played-game.js';
import { settings } from '../storage/settings.js';
import { type Character, characterNamed } from './characters.js';

const CHESS960_STARTS = 960;

/** The next Chess960 start is drawn beforehand, so that the setup can show it. */
export const chess960Number = remembered<number | undefined>('chess960-number', undefined);
/** The game that led to the given position. It counts only while that position is unchanged. */
const leadIn = remembered<{ fen: string; moves: GameMove[] } | undefined>('lead-in', undefined);

export const skipsWelcome = remembered('skips-welcome', false);
/** Whether the side, the clock and the start are unfolded. */
export const showsOptions = remembered('shows-options', false);

export const chosenCharacter = computed(() =>
  settings.opponent.value === 'engine' ? characterNamed(settings.character.value) : undefined,
);

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);

export const drawnSide = (side = settings.side.value): Side =>
  side === 'random' ? SIDES[randomBelow(2)] : side;

export function shuffle(): void {
  chess960Number.value = randomBelow(CHESS960_STARTS);
}

/** With no character, the opponent is the plain level. */
export function chooseCharacter(character?: Character): void {
  settings.opponent.value = 'engine';
  settings.character.value = character?.name ?? null;
}

/** Chooses to start after these moves, which stay in the game. */
export function choosePosition({ fen = START_FEN, moves = [], chess960 = false }: Position): void {
  const played = playOut(fen, moves, chess960);
  settings.start.value = 'position';
  settings.givenStart.value = { fen: played.at(-1)?.fen ?? fen, chess960 };
  leadIn.value = { fen, moves: played };
  skipsWelcome.value = true;
}

/** Throws if a given position is faulty. */
export function chosenStart(): Start {
  const given = settings.givenStart.value;
  return {
    standard: () => ({ fen: START_FEN, chess960: false }),
    chess960: () => ({ fen: rules.chess960Start(chess960Number.value ?? 0), chess960: true }),
    position: () => readFen(given.fen, given.chess960),
  }[settings.start.value]();
}

/** The moves that lead to the chosen start. */
export function givenMoves(): GameMove[] {
  const moves = leadIn.value?.moves ?? [];
  const isChosen = moves.at(-1)?.fen === settings.givenStart.value.fen;
  return settings.start.value === 'position' && isChosen ? moves : [];
}

/** Throws if a given position is faulty. */
export function chosenGame(side?: Side): PlayedGame {
  const { fen, chess960 } = chosenStart();
  const given = givenMoves();
  const character = chosenCharacter.value;
  const players =
    settings.opponent.value === 'friend'
      ? ({ opponent: 'friend', side: 'white', elo: null } as const)
      : {
          side: drawnSide(side),
          elo: character?.elo ?? settings.elo.value,
          character: character?.name,
        };
  const startFen = (given.length > 0 && leadIn.value?.fen) || fen;
  return newGame(
    { startFen, chess960, ...players, timeControl: settings.timeControl.value },
    given,
  );
}
