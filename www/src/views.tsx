// Which component shows each view, and how the features lead to each other.

import type { ComponentType } from 'preact';
import { whileBusy } from './app/busy.js';
import { report } from './app/notices.js';
import type { View } from './app/tab.js';
import { PlayView } from './play/view.js';
import { onDemand } from './ui/on-demand.js';

type Studies = typeof import('./studies.js');

let studies: Promise<Studies> | undefined;

function loadStudies(): Promise<Studies> {
  studies ??= import('./studies.js').then(async (loaded) => {
    await loaded.restore();
    return loaded;
  });
  return studies;
}

export function withStudies(act: (loaded: Studies) => unknown): Promise<unknown> {
  return whileBusy(() =>
    loadStudies().then(act, report('A part of the site could not be downloaded')),
  );
}

function onStudies<Module>(
  load: () => Promise<Module>,
  pick: (module: Module, loaded: Studies) => ComponentType,
): ComponentType {
  return onDemand(async () => pick(...(await Promise.all([load(), loadStudies()]))));
}

const tourView = onStudies(
  () => import('./analysis/tour-view.js'),
  ({ TourView }) => TourView,
);

export const VIEWS: Record<View, ComponentType> = {
  play: () => (
    <PlayView
      onReview={(id, game) => withStudies(({ reviewPlayed }) => reviewPlayed(id, game))}
      onEdit={(start, bottom) => withStudies(({ edit }) => edit(start, bottom))}
    />
  ),
  analyse: onStudies(
    () => Promise.all([import('./analysis/view.js'), import('./openings/explorer.js')]),
    ([{ AnalysisView }, { Explorer }], { open, edit }) =>
      () => <AnalysisView onOpen={open} onEdit={edit} Explorer={Explorer} />,
  ),
  story: tourView,
  retry: tourView,
  lesson: onStudies(
    () => import('./analysis/lesson-view.js'),
    ({ LessonView }) => LessonView,
  ),
  editor: onStudies(
    () => import('./editor/view.js'),
    ({ EditorView }) => EditorView,
  ),
  games: onStudies(
    () => import('./library/view.js'),
    ({ GamesView }) => GamesView,
  ),
  insights: onStudies(
    () => import('./insights/view.js'),
    ({ InsightsView }) => InsightsView,
  ),
  practice: onStudies(
    () => import('./practice/view.js'),
    ({ PracticeView }) => PracticeView,
  ),
  bots: onDemand(async () => {
    const { BotsView, loadBots } = await import('./bots/view.js');
    await loadBots();
    return () => (
      <BotsView
        onReview={(game, bottom) => withStudies(({ reviewGame }) => reviewGame(game, bottom))}
      />
    );
  }),
  developers: onDemand(async () => (await import('./developers/view.js')).DevelopersView),
};
