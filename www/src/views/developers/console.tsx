import { useSignal } from '@preact/signals';
import { CrosierError, createEngine, type Engine } from 'crosier';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../model/words.js';
import { Button } from '../parts/buttons.js';

const MAX_LINES = 500;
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

/** Talks to a Worker of its own, which ends with the view. */
export function Console(): VNode {
  const lines = useSignal<string[]>([]);
  const [engine, log] = [useRef<Promise<Engine> | null>(null), useRef<HTMLPreElement>(null)];
  const print = (line: string) => {
    lines.value = [...lines.value, line].slice(-MAX_LINES);
  };
  const start = async () => {
    const started = await createEngine();
    started.onLine(print);
    return started;
  };
  const send = async (command: string) => {
    print(`> ${command}`);
    engine.current ??= start();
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
  useLayoutEffect(() => void log.current?.scrollTo({ top: log.current.scrollHeight }));
  const submit = (input: HTMLInputElement) => {
    if (input.value) send(input.value);
    input.value = '';
  };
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
          autocapitalize="off"
          spellcheck={false}
        />
      </form>
    </section>
  );
}
