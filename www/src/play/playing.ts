// The game that this tab is playing: starting it, saving it and resuming it.

import { effect, signal } from '@preact/signals';
import type { Position } from 'crosier';
import { opponent, START_FEN } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { playEngine } from '../app/engines.js';
import { notify } from '../app/notices.js';
import { go, recall, remember } from '../app/tab.js';
import { attempt } from '../storage/database.js';
import {
  type Guest,
  newGame,
  type PlayedGame,
  runsByItself,
  scoreOf,
} from '../storage/played-game.js';
import { addResults } from '../storage/results.js';
import type { Saved } from '../storage/saved.js';
import { Saver } from '../storage/saver.js';
import { settings } from '../storage/settings.js';
import { readGame, readLatestPlayed } from '../storage/store.js';
import { sound, soundMove } from '../ui/sounds.js';
import type { Character } from './characters.js';
import {
  chess960Number,
  chooseCharacter,
  choosePosition,
  chosenGame,
  drawnSide,
  showsOptions,
  shuffle,
} from './choices.js';
import { outcomeOf } from './outcome.js';
import { Play } from './play.js';
import { LEVELS } from './rating.js';

const CLOCK_SAVE_MS = 1000;
/** A game that ends before both sides have moved is not rated. */
const RATED_PLIES = 2;
const PAUSED = 'This game is paused.';
const ELSEWHERE = 'This game has gone on in another tab.';

/** The current game. It is undefined while a new game is being chosen. */
export const playing = signal<{ play: Play; saver: Saver<PlayedGame>; close(): void }>();

/** Starts a game as chosen. Throws if a given position is faulty. */
export function startGame(side?: Side): Play {
  const game = chosenGame(side);
  shuffle();
  // The first question is not asked again, also if it was skipped.
  settings.firstRating.value ??= LEVELS.usual;
  return begin(game);
}

/** Starts a game against a guest, from the usual position. */
export function playGuest({ id, name }: Guest): void {
  const side = drawnSide();
  const timeControl = settings.timeControl.value;
  const guest = { id, name };
  begin(newGame({ startFen: START_FEN, chess960: false, guest, side, elo: null, timeControl }));
  go('play');
}

/** Starts a game with the same settings, and the colours swapped. */
export function rematch(game: PlayedGame): void {
  const given = game.moves.slice(0, game.givenPlies ?? 0);
  begin(newGame({ ...game, side: opponent(game.side) }, given));
}

/** Starts a game from the usual position, with the side and the clock that were chosen last. */
export function challenge(character: Character): void {
  chooseCharacter(character);
  settings.start.value = 'standard';
  startGame();
}

/** A guest's game stays paused, since a stranger's code must not run unasked. */
export async function resumeGame(saved: Saved<PlayedGame>): Promise<void> {
  open(saved.content, Saver.of(saved), PAUSED);
  if (!saved.content.guest) await carryOn();
}

/** Resumes a paused game, with any moves that another tab has added. */
export async function carryOn(): Promise<void> {
  if (!playing.value?.play.interruption.value) return;
  const { saver } = playing.value;
  await saver.claim();
  if (playing.value?.saver === saver) open(playing.value.play.now, saver);
}

/** Opens the setup, with this position chosen. Its moves stay in the game. */
export function playFrom(position: Position): void {
  choosePosition(position);
  showsOptions.value = true;
  chooseNewGame();
  go('play');
}

/** Closes the game, which brings up the setup. An unfinished game stays among the saved ones. */
export function chooseNewGame(): void {
  playing.value?.close();
  playing.value = undefined;
}

/** Restores the game that this tab had open. A new tab opens the latest game, if it is unfinished. */
export async function restorePlaying(): Promise<void> {
  if (chess960Number.value === undefined) shuffle();
  const tabState = recall<{ id?: string; isRunning: boolean }>('playing');
  const found = await attempt(async () =>
    tabState ? tabState.id && readGame(tabState.id) : latestUnfinished(),
  );
  const saved = found as Saved<PlayedGame> | undefined;
  // Nobody may be looking at a new tab yet, or another tab may still be playing the game.
  const goesOn = tabState?.isRunning && !saved?.content.guest;
  if (saved) open(saved.content, Saver.of(saved), goesOn ? undefined : PAUSED);
  // A reload may have cut the write of the result short.
  if (saved) rate(saved.content);
  effect(() => {
    const { saver, play } = playing.value ?? {};
    remember('playing', { id: saver?.id.value, isRunning: !play?.interruption.value });
  });
}

async function latestUnfinished(): Promise<Saved | undefined> {
  const latest = await readLatestPlayed();
  return (latest?.content as PlayedGame | undefined)?.ending === null ? latest : undefined;
}

function begin(game: PlayedGame): Play {
  const saver = new Saver<PlayedGame>();
  saver.save(() => game);
  return open(game, saver);
}

/** Opens a game. Clocks and the engine run in one tab only, and in any other `pause` says why they do not. */
function open(game: PlayedGame, saver: Saver<PlayedGame>, pause?: string): Play {
  playing.value?.close();
  // Tests and demonstrations store a `pace` of 0, so that the engine moves at once.
  const play = new Play(game, playEngine, recall<number>('pace'));
  if (pause && runsByItself(game)) play.interrupt(pause);
  const stopSaving = keepSaved(play, saver);
  const stopWarning = play.blunder.subscribe((blunder) => blunder && sound('coach'));
  const stopFollowing = saver.follow({
    onChange(changed) {
      // A paused game is updated in place, so that its buttons never vanish under a press.
      if (play.interruption.value && runsByItself(changed)) {
        play.game.value = changed;
        play.interruption.value = ELSEWHERE;
      } else open(changed, saver, ELSEWHERE);
    },
    onDelete() {
      chooseNewGame();
      notify({ topic: 'gone', text: 'Your game was deleted in another tab.', isNews: true });
    },
  });
  const close = () => {
    stopSaving();
    stopWarning();
    stopFollowing();
    play.interrupt('closed');
  };
  playing.value = { play, saver, close };
  return play;
}

/** Stores the result, if the game has ended and is rated. */
function rate(game: PlayedGame): void {
  const { isRated, ending, moves, elo, startedAt } = game;
  if (!isRated || !ending || moves.length < RATED_PLIES || elo === null) return;
  addResults([{ id: startedAt, at: Date.now(), level: elo, score: scoreOf(game) }]);
}

/** Saves each change that is made in this tab, and plays its sound. Returns a function that stops it. */
function keepSaved(play: Play, saver: Saver<PlayedGame>): () => void {
  let before = play.game.value;
  const stop = play.game.subscribe((after) => {
    const isSame = (['moves', 'ending', 'isRated'] as const).every(
      (key) => after[key] === before[key],
    );
    if (isSame || play.interruption.value) return;
    if (after.moves.length > before.moves.length)
      soundMove(after.moves[after.moves.length - 1].san);
    if (after.ending) sound(outcomeOf(after));
    rate(after);
    before = after;
    saver.save(() => after);
  });
  const timer = setInterval(() => {
    const { now, runningClock } = play;
    if (runningClock) saver.save(() => now);
    play.checkFlag();
  }, CLOCK_SAVE_MS);
  return () => {
    stop();
    clearInterval(timer);
  };
}
