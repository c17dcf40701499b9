// The game that this tab is playing: starting it, saving it and resuming it.

import { effect, signal } from '@preact/signals';
import { opponent, START_FEN } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { playEngine } from '../app/engines.js';
import { SIDES } from '../app/fen.js';
import { notify } from '../app/notices.js';
import { readFen, type Start } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { go, recall, remember, remembered } from '../app/tab.js';
import { attempt } from '../storage/database.js';
import { type Guest, newGame, type PlayedGame, runsByItself } from '../storage/played-game.js';
import type { Saved } from '../storage/saved.js';
import { Saver } from '../storage/saver.js';
import { settings } from '../storage/settings.js';
import { readGame, readLatestPlayed } from '../storage/store.js';
import { sound, soundMove } from '../ui/sounds.js';
import { Play } from './play.js';

const CLOCK_SAVE_MS = 1000;
const PAUSED = 'This game is paused.';
const ELSEWHERE = 'This game has gone on in another tab.';

/** The current game. It is undefined while a new game is being chosen. */
export const playing = signal<{ play: Play; saver: Saver<PlayedGame>; close(): void }>();

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);

const drawn = (side: Side | 'random') => (side === 'random' ? SIDES[randomBelow(2)] : side);

const CHESS960_STARTS = 960;
/** The next Chess960 start is drawn beforehand, so that the setup can show it. */
const chess960Number = remembered<number | undefined>('chess960-number', undefined);

export function shuffle(): void {
  chess960Number.value = randomBelow(CHESS960_STARTS);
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

/** Starts a game as chosen. Throws if a given position is faulty. */
export function startGame(side: Side | 'random' = settings.side.value): Play {
  const { fen, chess960 } = chosenStart();
  shuffle();
  const game = newGame({
    startFen: fen,
    chess960,
    ...(settings.opponent.value === 'friend'
      ? { opponent: 'friend', side: 'white', elo: null }
      : { side: drawn(side), elo: settings.elo.value }),
    timeControl: settings.timeControl.value,
  });
  return begin(game);
}

/** Starts a game against a guest, from the usual position. */
export function playGuest({ id, name }: Guest): void {
  const side = drawn(settings.side.value);
  const timeControl = settings.timeControl.value;
  const guest = { id, name };
  begin(newGame({ startFen: START_FEN, chess960: false, guest, side, elo: null, timeControl }));
  go('play');
}

/** Starts a game with the same settings, and the colours swapped. */
export function rematch({ forfeit: _, ...game }: PlayedGame): void {
  begin(newGame({ ...game, side: opponent(game.side) }));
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

/** Opens the setup, with this position chosen. */
export function playFrom(start: Start): void {
  settings.start.value = 'position';
  settings.givenStart.value = start;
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
    stopFollowing();
    play.interrupt('closed');
  };
  playing.value = { play, saver, close };
  return play;
}

/** Saves each change that is made in this tab, and plays its sound. Returns a function that stops it. */
function keepSaved(play: Play, saver: Saver<PlayedGame>): () => void {
  let before = play.game.value;
  const stop = play.game.subscribe((after) => {
    const isSame = after.moves === before.moves && after.ending === before.ending;
    if (isSame || play.interruption.value) return;
    if (after.ending) sound('end');
    else if (after.moves.length > before.moves.length)
      soundMove(after.moves[after.moves.length - 1].san);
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
