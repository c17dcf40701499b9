// The card on the board, and which one follows it.

import { batch, effect, signal, untracked } from '@preact/signals';
import { hear } from '../app/channel.js';
import { studyEngine } from '../app/engines.js';
import { rules } from '../app/rules.js';
import { isVisible, remembered } from '../app/tab.js';
import { watchFindings } from '../insights/index.js';
import { adviser, drawReply, studyRating, watchCoverage } from '../openings/index.js';
import { onEngineFailure, type Progress, Solver } from '../solver/index.js';
import { writeCards } from '../storage/cards.js';
import { dayOf } from '../storage/puzzle.js';
import type { Repertoire } from '../storage/repertoire.js';
import { type AnyCard, deck, openingIdOf, stored } from './deck.js';
import { findPuzzles, refresh } from './finding.js';
import { problemFor } from './problems.js';
import { afterTry } from './schedule.js';
import { chooseTopic, day, isWanted, now, type Section, section } from './today.js';

/** A timer that is set for midnight would be late after the device has slept, so the date is watched. */
const DATE_CHECK_MS = 1000;
/** In a line of the repertoire, the opponent's reply waits this long. */
const REPLY_MS = 500;

/** What this tab has done that day. */
interface Begun {
  day?: number;
  shownId?: string;
  /** Whether the card on the board was picked, and so stays even if it is not in the queue. */
  isPicked?: boolean;
  /** The moves that led to the position of a repertoire that is on the board. */
  lead?: string[];
  tries?: Record<string, Progress>;
}

interface Shown {
  card: AnyCard;
  solver: Solver;
}

const begun = remembered<Begun>('begun-puzzles', {});
/**
 * What Openings and Endings show: their overview, the cards of the queue, or any lines of the
 * repertoire, whether they are due or not.
 */
export const mode = remembered<'overview' | 'queue' | 'lines'>('practice-mode', 'overview');
export const current = signal<Shown>();

let grading: Promise<void> | undefined;

/** Keeps the day's queue filled, and its first card on the board. Returns a function that stops it. */
export function practise(): () => void {
  now.value = Date.now();
  const dateCheck = setInterval(() => {
    if (dayOf(Date.now()) !== dayOf(now.value)) now.value = Date.now();
  }, DATE_CHECK_MS);
  const stops = [
    () => clearInterval(dateCheck),
    watchFindings(),
    watchCoverage(),
    hear('cards', () => isVisible.peek() && refresh()),
    effect(() => {
      if (isVisible.value || !stored.peek()) untracked(refresh);
    }),
    findPuzzles(),
    effect(keepOneOnTheBoard),
    effect(rememberProgress),
    effect(replySoon),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function showSection(chosen: Section): void {
  batch(() => {
    chooseTopic(undefined, chosen);
    mode.value = 'overview';
    if (current.value?.card.puzzle === null) leave();
  });
}

/** Puts a card on the board, to be played from its start. */
export function pick(card: AnyCard, lead?: string[]): void {
  batch(() => {
    leave();
    const { [card.id]: _, ...tries } = begunToday().tries ?? {};
    begun.value = { day: dayOf(Date.now()), shownId: card.id, isPicked: true, lead, tries };
    if (mode.value === 'overview') mode.value = 'queue';
    current.value = { card, solver: takeUp(card, undefined, lead) };
  });
}

/** Plays the card on the board again. */
export function tryAgain(): void {
  const card = deck.value?.find(({ id }) => id === current.value?.card.id);
  if (card) pick(card);
}

/** Starts on lines of a repertoire from its first move, whether they are due or not. */
export async function playLines(repertoire: Repertoire): Promise<void> {
  const isMine = repertoire.isMine(repertoire.root.fen);
  const next = isMine ? cardAfter([]) : await drawCard([], deck.value ?? []);
  if (!next) return;
  batch(() => {
    mode.value = 'lines';
    pick(next.card, next.lead);
  });
}

export async function nextCard(): Promise<void> {
  const left = current.value;
  // The last card's grade may still be on its way to the disk.
  await grading;
  await refresh();
  const next = left && (await continuationOf(left));
  if (!left || current.value !== left) return;
  if (next) return pick(next.card, next.lead);
  if (isPlayingLines() && left.card.kind === 'opening') return playLines(left.card.repertoire);
  batch(() => {
    if (day.value?.queue.length === 0) mode.value = 'overview';
    leave();
  });
}

const isPlayingLines = () => section.value === 'openings' && mode.value === 'lines';

/** Takes the card off the board, and forgets what was done with it. */
function leave(): void {
  const { [current.value?.card.id ?? '']: _, ...tries } = begunToday().tries ?? {};
  begun.value = { day: dayOf(Date.now()), tries };
  current.value = undefined;
}

type Step = { card: AnyCard; lead: string[] };

function cardAfter(lead: string[], cards = deck.value ?? []): Step | undefined {
  const id = openingIdOf(rules.newGame({ moves: lead }).fen);
  const card = cards.find((each) => each.id === id);
  return card && { card, lead };
}

/** Draws the opponent's reply to these moves by its chance, among those that lead to one of the cards. */
async function drawCard(moves: string[], cards: AnyCard[]): Promise<Step | undefined> {
  const { fen } = rules.newGame({ moves });
  const ids = new Set(cards.map(({ id }) => id));
  const chances = await adviser
    .chances({ fen, position: () => ({ moves }) }, { elo: studyRating.value })
    .catch((error) => void onEngineFailure(error));
  const reply = drawReply(fen, chances ?? [], (next) => ids.has(openingIdOf(next)));
  return reply && cardAfter([...moves, reply.san], cards);
}

/** The next position of the line on the board, if one is waiting. */
async function continuationOf({ card, solver }: Shown): Promise<Step | undefined> {
  if (card.kind !== 'opening' || !solver.isOver) return;
  const moves = [...(solver.position.moves ?? [])];
  if (rules.status({ moves }).outcome) return;
  return drawCard(moves, (isPlayingLines() ? deck.value : day.value?.queue) ?? []);
}

/** A line goes on by itself after a right move, unless that move has a comment to read. */
function replySoon(): (() => void) | undefined {
  const shown = current.value;
  if (shown?.card.kind !== 'opening' || shown.solver.state.value !== 'solved') return;
  if (commentOn(shown)) return;
  const timer = setTimeout(async () => {
    await grading;
    await refresh();
    const next = await continuationOf(shown);
    if (next && current.value === shown) pick(next.card, next.lead);
  }, REPLY_MS);
  return () => clearTimeout(timer);
}

/** What the user has noted on the move of their repertoire that was just played. */
export function commentOn({ card, solver }: Shown): string | undefined {
  if (card.kind !== 'opening') return;
  const { uci } = solver.shown;
  return card.repertoire.movesAt(card.node.fen).find(({ move }) => move.uci === uci)?.comment.text;
}

/** A card stays while it is being solved here, but not once another tab has taken it off the queue. */
function keepOneOnTheBoard(): void {
  const shown = current.value;
  const queue = day.value?.queue;
  if (!queue) return;
  const { shownId, isPicked, lead, tries } = begunToday();
  const id = shown?.card.id ?? shownId ?? '';
  const last = deck.value?.find((card) => card.id === id && isWanted(card));
  const isBegun = shown
    ? shown.solver.grade.value || shown.solver.moves.value.length > 0
    : tries?.[id]?.grade;
  const card = last && (isPicked || isBegun || queue.includes(last)) ? last : queue[0];
  if (card?.id === shown?.card.id && !isOutdated(shown?.card, card)) return;
  const ownLead = card?.id === shownId ? lead : undefined;
  current.value = card && {
    card,
    solver: untracked(() => takeUp(card, tries?.[card.id], ownLead)),
  };
}

/** Whether the repertoire has changed under a card, whose answers may then be others. */
const isOutdated = (shown?: AnyCard, latest?: AnyCard) =>
  shown?.kind === 'opening' && latest?.kind === 'opening' && shown.repertoire !== latest.repertoire;

function takeUp(card: AnyCard, progress?: Progress, lead?: string[]): Solver {
  const problem = problemFor(card, studyEngine, lead);
  const solver = new Solver(problem, studyEngine);
  const answers = card.kind === 'opening' ? problem.answers : progress?.answers;
  if (progress && answers) solver.resume({ ...progress, answers }).catch(onEngineFailure);
  if (!progress?.grade)
    solver.grade.subscribe((grade) => {
      // A game that was imported meanwhile may have added a slip to the card.
      const latest = grade && (deck.peek()?.find(({ id }) => id === card.id) ?? card);
      if (latest) grading = writeCards([afterTry(latest, grade, Date.now())]);
    });
  return solver;
}

function begunToday(): Begun {
  const kept = begun.peek();
  return kept.day === dayOf(Date.now()) ? kept : {};
}

function rememberProgress(): void {
  const { card, solver } = current.value ?? {};
  const progress = solver?.progress;
  if (!card || !progress) return;
  const today = begunToday();
  const tries = { ...today.tries, [card.id]: progress };
  const picked = today.shownId === card.id && today;
  begun.value = { ...picked, day: dayOf(Date.now()), shownId: card.id, tries };
}
