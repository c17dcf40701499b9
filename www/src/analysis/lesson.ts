// The lesson that this tab has open. It is not saved with the user's games, where its answers would show.

import { signal } from '@preact/signals';
import type { Side } from 'crosier/rules';
import { rules } from '../app/rules.js';
import { go, recall, remember } from '../app/tab.js';
import type { StudiedGame } from '../storage/studied-game.js';

export interface Lesson {
  pgn: string;
  bottom: Side;
  /** How far along the main line the reader is. */
  ply: number;
}

export const lesson = signal<Lesson>();

export function openLesson({ game, bottom }: Pick<StudiedGame, 'game' | 'bottom'>): void {
  lesson.value = { pgn: rules.writePgn(game), bottom, ply: 0 };
  remember('lesson', lesson.value);
  go('lesson');
}

export function rememberPly(ply: number): void {
  remember('lesson', Object.assign(lesson.peek() as Lesson, { ply }));
}

export function restoreLesson(): void {
  lesson.value = recall('lesson');
}
