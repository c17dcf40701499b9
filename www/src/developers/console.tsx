import { useSignal } from '@preact/signals';
import { CrosierError, createEngine, type Engine } from 'crosier';
import { messageOf } from 'crosier/game';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/buttons.js';

/** The log keeps more lines while someone reads further up, so that the text stays still. */
const MAX_LINES = { following: 500, reading: 5000 };
/** How near to its end, in pixels, the log must be to follow new lines. */
const END_SLACK = 8;
const EXAMPLES = [
  'uci',
  'go depth 12',
  'go infinite',
  'stop',
  'd',
  'move e2e4',
  'get move',
  'help',
];
const HISTORY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Sends `isready` first, since the engine prints errors as answers only after a UCI command. */
async function start(print: (line: string) => void): Promise<Engine> {
  const engine = await createEngine();
  let isReady = false;
  engine.onLine((line) => {
    if (isReady) print(line);
    isReady = true;
  });
  engine.send('isready');
  return engine;
}

/** A console with an engine of its own, which ends with the view. */
export function Console(): VNode {
  const lines = useSignal<string[]>([]);
  const engine = useRef<Promise<Engine> | null>(null);
  const log = useRef<HTMLPreElement>(null);
  const isFollowing = useRef(true);
  const history = useRef<string[]>([]);
  const print = (line: string) => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
    isFollowing.current = scrollHeight - scrollTop - clientHeight <= END_SLACK;
    const kept = MAX_LINES[isFollowing.current ? 'following' : 'reading'];
    lines.value = [...lines.value, line].slice(-kept);
  };
  const send = async (command: string) => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
    print(`> ${command}`);
    history.current.push(command);
    engine.current ??= start(print);
    const current = engine.current;
    if (command.trim() === 'quit') engine.current = null;
    try {
      (await current).send(command);
    } catch (error) {
      if (error instanceof CrosierError) engine.current = null;
      print(messageOf(error));
    }
  };
  useEffect(() => () => void engine.current?.then((started) => started.terminate(), print), []);
  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  });
  return (
    <section class="card form" aria-labelledby="console-heading">
      <h2 id="console-heading">Console</h2>
      <div class="row">
        {EXAMPLES.map((command) => (
          <Button key={command} label={command} onClick={() => send(command)} />
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre class="console" role="log" aria-label="The engine's answers" tabIndex={0} ref={log}>
        {lines.value.join('\n')}
      </pre>
      <CommandLine history={history.current} onCommand={send} />
    </section>
  );
}

interface CommandLineProps {
  history: readonly string[];
  onCommand(command: string): void;
}

/** The up and down arrows go through the earlier commands, as in a shell. */
function CommandLine({ history, onCommand }: CommandLineProps): VNode {
  const stepsBack = useRef(0);
  const unsent = useRef('');
  const submit = (input: HTMLInputElement) => {
    if (input.value) onCommand(input.value);
    input.value = '';
    stepsBack.current = 0;
  };
  const recall = (event: KeyboardEvent) => {
    const input = event.target as HTMLInputElement;
    const step = HISTORY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    if (stepsBack.current === 0) unsent.current = input.value;
    stepsBack.current = Math.max(0, Math.min(stepsBack.current + step, history.length));
    input.value = history[history.length - stepsBack.current] ?? unsent.current;
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget.elements[0] as HTMLInputElement);
      }}
    >
      <input
        type="text"
        aria-label="Command"
        placeholder="A UCI or bot command"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={recall}
      />
    </form>
  );
}
