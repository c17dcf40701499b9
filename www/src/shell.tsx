import { Moon, Sun, Volume2, VolumeX, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { isBusy } from './app/busy.js';
import { playEngine, studyEngine } from './app/engines.js';
import { dismiss, notices } from './app/notices.js';
import { type View, view } from './app/tab.js';
import { capitalised } from './app/words.js';
import { settings } from './storage/settings.js';
import { Button, IconButton } from './ui/buttons.js';
import { VIEWS } from './views.js';

const TABS: View[] = ['play', 'analyse', 'games', 'insights', 'practice', 'developers'];

export function Shell(): VNode {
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
      <main aria-busy={isBusy.value}>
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
