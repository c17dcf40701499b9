import { useSignal } from '@preact/signals';
import {
  Bot,
  ChartColumn,
  CodeXml,
  Library,
  type LucideIcon,
  Moon,
  Puzzle,
  Search,
  Settings2,
  Sun,
  Swords,
  Volume2,
  VolumeX,
  X,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { isBusy } from './app/busy.js';
import { playEngine, studyEngine } from './app/engines.js';
import { dismiss, notices } from './app/notices.js';
import { type View, view } from './app/tab.js';
import { capitalised } from './app/words.js';
import { settings } from './storage/settings.js';
import { Button, IconButton } from './ui/buttons.js';
import { onDemand } from './ui/on-demand.js';
import { VIEWS } from './views.js';

interface Tab {
  name: View;
  icon: LucideIcon;
  /** It is for programmers, so a small screen has it under Settings. */
  isTechnical?: boolean;
}

const TABS: Tab[] = [
  { name: 'play', icon: Swords },
  { name: 'analyse', icon: Search },
  { name: 'games', icon: Library },
  { name: 'insights', icon: ChartColumn },
  { name: 'practice', icon: Puzzle },
  { name: 'bots', icon: Bot, isTechnical: true },
  { name: 'developers', icon: CodeXml, isTechnical: true },
];

const Preferences = onDemand(async () => (await import('./preferences/view.js')).Preferences);

export function Shell(): VNode {
  const Current = VIEWS[view.value];
  const isSettingUp = useSignal(false);
  const showSettings = (isShown: boolean) => () => {
    isSettingUp.value = isShown;
  };
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="./icon.svg" alt="" width="40" height="40" /> Crosier
        </h1>
        <nav aria-label="Views">
          {TABS.map((tab) => (
            <TabLink key={tab.name} {...tab} />
          ))}
          <button type="button" class="tab" onClick={showSettings(true)}>
            <Settings2 size={22} />
            Settings
          </button>
        </nav>
        <Switches />
      </header>
      <main aria-busy={isBusy.value}>
        <EngineProgress />
        <Current />
        {isSettingUp.value && (
          <Preferences onClose={showSettings(false)}>
            {TABS.filter(({ isTechnical }) => isTechnical).map((tab) => (
              <TabLink key={tab.name} {...tab} onClick={showSettings(false)} />
            ))}
          </Preferences>
        )}
        <Notices />
      </main>
    </>
  );
}

function TabLink({ name, icon: Icon, isTechnical, onClick }: Tab & { onClick?(): void }): VNode {
  const current = TABS.some((tab) => tab.name === view.value) ? view.value : 'analyse';
  return (
    <a
      class={isTechnical ? 'tab technical' : 'tab'}
      href={`#${name}`}
      aria-current={name === current ? 'page' : undefined}
      onClick={onClick}
    >
      <Icon size={22} />
      {capitalised(name)}
    </a>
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
