import { Moon, Sun, Volume2, VolumeX, X } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { capitalised } from '../model/words.js';
import { playEngine, studyEngine } from '../services/engines.js';
import { dismiss, notices } from '../services/notices.js';
import { settings } from '../services/settings.js';
import { type View, view } from '../services/tab.js';
import { isReading } from '../state/opening.js';
import { retrying } from '../state/retrying.js';
import { Button, IconButton } from './parts/buttons.js';
import { isLoadingView, onDemand } from './parts/on-demand.js';
import { PlayView } from './play/view.js';

const VIEWS: Record<View, ComponentType> = {
  play: PlayView,
  analyse: onDemand(async () => (await import('./analyse/view.js')).AnalyseView),
  retry: onDemand(async () => {
    const { RetryView } = await import('./analyse/retry.js');
    return () => (retrying.value ? <RetryView retry={retrying.value.retry} /> : null);
  }),
  editor: onDemand(async () => (await import('./editor.js')).EditorView),
  games: onDemand(async () => (await import('./games/view.js')).GamesView),
  insights: onDemand(async () => (await import('./insights/view.js')).InsightsView),
  practice: onDemand(async () => (await import('./practice/view.js')).PracticeView),
  developers: onDemand(async () => (await import('./developers/view.js')).DevelopersView),
};
const TABS: View[] = ['play', 'analyse', 'games', 'insights', 'practice', 'developers'];

export function Site(): VNode {
  const Current = VIEWS[view.value];
  const tab = TABS.includes(view.value) ? view.value : 'analyse';
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="./icon.svg" alt="" width="30" height="30" /> Crosier
        </h1>
        <nav aria-label="Views">
          {TABS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? 'page' : undefined}>
              {capitalised(name)}
            </a>
          ))}
        </nav>
        <Switches />
        <EngineProgress />
      </header>
      <main aria-busy={isReading.value || isLoadingView.value}>
        <Current />
        <Notices />
      </main>
      <footer>
        Your games stay on this device. Pieces by Cburnett and Rfc1394, adapted by shaack, under{' '}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>.{' '}
        <a href="third-party-notices.txt">Other notices</a>.
      </footer>
    </>
  );
}

function Switches(): VNode {
  const { theme, isMuted } = settings;
  const isDark = theme.value
    ? theme.value === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  return (
    <div class="switches">
      <IconButton
        icon={isMuted.value ? VolumeX : Volume2}
        label={isMuted.value ? 'Unmute' : 'Mute'}
        onClick={() => {
          isMuted.value = !isMuted.value;
        }}
      />
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? 'Light theme' : 'Dark theme'}
        onClick={() => {
          theme.value = isDark ? 'light' : 'dark';
        }}
      />
    </div>
  );
}

function EngineProgress(): VNode | null {
  const progress = playEngine.progress.value ?? studyEngine.progress.value;
  if (progress === undefined) return null;
  return <progress class="loading" aria-label="Loading the engine" value={progress} />;
}

function Notices(): VNode {
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ topic, text, isNews, action }) => (
        <p key={topic} class={isNews ? 'news' : undefined}>
          <span>{text}</span>
          {action && (
            <Button
              label={action.label}
              isPrimary
              onClick={() => {
                dismiss(topic);
                action.run();
              }}
            />
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(topic)} />
        </p>
      ))}
    </div>
  );
}
