// The game that this tab is playing: starting it, keeping it saved, and taking it up again.

import { effect, signal } from '@preact/signals';
import { opponent, SIDES, type Side, START_FEN } from '../model/fen.js';
import { newGame, type PlayedGame, runsByItself } from '../model/game.js';
import { Play } from '../model/play.js';
import { readFen, type Start } from '../model/reading.js';
import { rules } from '../model/rules.js';
import type { Saved } from '../model/saved.js';
import { attempt } from '../services/database.js';
import { playEngine } from '../services/engines.js';
import { notify } from '../services/notices.js';
import { Saver } from '../services/saver.js';
import { settings } from '../services/settings.js';
import { sound, soundMove } from '../services/sounds.js';
import { readGame, readLatestPlayed } from '../services/store.js';
import { recall, remember, remembered } from '../services/tab.js';

const CLOCK_SAVE_MS = 1000;
const PAUSED = 'This game is paused.';
const ELSEWHERE = 'This game has gone on in another tab.';

/** Absent while a new game is being chosen. */
export const playing = signal<{ play: Play; saver: Saver<PlayedGame>; close(): void }>();

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);

const CHESS960_STARTS = 960;
/** The next Chess960 start is drawn beforehand, so that the setup can show it. */
const chess960Number = remembered('chess960-number', randomBelow(CHESS960_STARTS));

export function shuffle(): void {
  chess960Number.value = randomBelow(CHESS960_STARTS);
}

/** Throws if a given position is faulty. */
export function chosenStart(): Start {
  const given = settings.givenStart.value;
  return {
    standard: () => ({ fen: START_FEN, chess960: false }),
    chess960: () => ({ fen: rules.chess960Start(chess960Number.value), chess960: true }),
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
      : { side: side === 'random' ? SIDES[randomBelow(2)] : side, elo: settings.elo.value }),
    timeControl: settings.timeControl.value,
  });
  return begin(game);
}

/** The same terms, with the colours swapped. */
export function rematch(game: PlayedGame): void {
  begin(newGame({ ...game, side: opponent(game.side) }));
}

export async function resumeGame(saved: Saved<PlayedGame>): Promise<void> {
  open(saved.content, Saver.of(saved), PAUSED);
  await carryOn();
}

/** Takes up an interrupted game, as another tab has left it if one has. */
export async function carryOn(): Promise<void> {
  if (!playing.value?.play.interruption.value) return;
  const { saver } = playing.value;
  await saver.claim();
  if (playing.value?.saver === saver) open(playing.value.play.now, saver);
}

/** An unfinished game stays among the saved ones. */
export function chooseNewGame(): void {
  playing.value?.close();
  playing.value = undefined;
}

/** Brings back what this tab had open. A new tab takes up the latest game, if it is unfinished. */
export async function restorePlaying(): Promise<void> {
  const note = recall<{ id?: string; isRunning: boolean }>('playing');
  const found = await attempt(async () =>
    note ? note.id && readGame(note.id) : latestUnfinished(),
  );
  const saved = found as Saved<PlayedGame> | undefined;
  // Nobody may be looking at a new tab yet, or another tab may still be playing the game.
  if (saved) open(saved.content, Saver.of(saved), note?.isRunning ? undefined : PAUSED);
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

/** Clocks and the engine run in one tab only. In any other, `pause` says why they stand. */
function open(game: PlayedGame, saver: Saver<PlayedGame>, pause?: string): Play {
  playing.value?.close();
  const play = new Play(game, playEngine);
  if (pause && runsByItself(game)) play.interrupt(pause);
  const stopSaving = keepSaved(play, saver);
  const stopFollowing = saver.follow({
    onChange(changed) {
      // A game that stands stays on the page, so that its buttons never vanish under a press.
      if (play.interruption.value && runsByItself(changed))
        [play.game.value, play.interruption.value] = [changed, ELSEWHERE];
      else open(changed, saver, ELSEWHERE);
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

/** Saves and sounds each change that is made here. Returns the way to stop. */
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
