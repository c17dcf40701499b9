// This tab's tour of a review. It is a view of its own, so that Back leads to the review.

import { computed, effect, signal } from '@preact/signals';
import type { Side } from 'crosier/rules';
import { studyEngine } from '../app/engines.js';
import { go, recall, remember, view } from '../app/tab.js';
import type { Progress } from '../solver/index.js';
import { settings } from '../storage/settings.js';
import { userIn } from './findability.js';
import { errorMoments, keyMoments } from './moments.js';
import type { Study } from './study.js';
import { studying } from './studying.js';
import { Tour } from './tour.js';

/** The key moments, or all the errors of one side. */
type Route = 'story' | Side;

interface Touring {
  tour: Tour;
  route: Route;
  /** The side that the user takes, at the bottom of the board. */
  side: Side;
  /** The study that the moments are of. Another tab's change replaces it, and the tour goes on. */
  study: Study;
  studyId: string;
}

interface TabState {
  route: Route;
  index: number;
  solved: number[];
  progress?: Progress;
}

const latest = signal<Touring>();

/** The current tour. It is undefined once another game is opened. */
export const touring = computed(() =>
  latest.value?.studyId === studying.value?.saver.id.value ? latest.value : undefined,
);

export function startTour(route: Route, index = 0): void {
  const tour = open(route);
  if (!tour) return;
  tour.visit(index);
  go(route === 'story' ? 'story' : 'retry');
}

/** Restores this tab's tour after a reload. Its study must have been restored first. */
export function restoreTouring(): void {
  const tabState = recall<TabState>('touring');
  const restored = tabState && open(tabState.route);
  if (tabState && restored) {
    restored.index.value = tabState.index;
    restored.solved.value = tabState.solved;
    const solver = restored.solver.value;
    // A review that was renewed meanwhile may ask something else.
    const isSame = `${tabState.progress?.answers[0]}` === `${solver.problem.answers[0]}`;
    if (tabState.progress && isSame && !solver.isOver) solver.resume(tabState.progress);
  }
  effect(() => {
    const { route, tour } = touring.value ?? {};
    remember(
      'touring',
      tour && {
        route,
        index: tour.index.value,
        solved: tour.solved.value,
        progress: tour.solver.value.progress,
      },
    );
    if (!tour && ['story', 'retry'].includes(view.value)) location.replace('#analyse');
  });
}

function open(route: Route): Tour | undefined {
  if (!studying.value) return;
  const { study, saver } = studying.value;
  const isStory = route === 'story';
  const side = isStory ? (userIn(study.tags, settings.myNames.value) ?? study.bottom.value) : route;
  const moments = isStory ? keyMoments(study, side) : errorMoments(study, side);
  if (moments.length === 0) return;
  const tour = new Tour(moments, study.chess960, studyEngine);
  latest.value = { tour, route, side, study, studyId: saver.id.value };
  return tour;
}
