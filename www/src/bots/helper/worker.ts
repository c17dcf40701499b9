// Runs a bot in the sandbox's Worker.

import { loadRules } from 'crosier/rules';
import { type BotMessage, type Launch, MAX_LINE_LENGTH, MAX_LINES } from './messages.js';
import { interpreterFor } from './protocol.js';
import { describe, placeIn } from './wording.js';

const PRINTERS = ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace'] as const;
/** With these, a bot could start threads or send messages that the page does not count. */
const WITHHELD = ['Worker', 'postMessage', 'BroadcastChannel'];

async function run({ code, wasmUrl }: Launch, port: MessagePort): Promise<void> {
  const post: (message: BotMessage) => void = port.postMessage.bind(port);
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const line = (values: unknown[]) => values.map(describe).join(' ').slice(0, MAX_LINE_LENGTH);
  let printed = 0;
  // One line too many tells the page of a flood. The rest would clog Firefox's queue of messages.
  const print = (...values: unknown[]) => {
    if (printed++ <= MAX_LINES) post({ type: 'output', text: line(values) });
  };
  for (const name of PRINTERS) console[name] = print;
  // Only this event knows the line of a syntax error, so every failure is passed through it.
  addEventListener('error', (event) => {
    event.preventDefault();
    post({ type: 'error', text: line([event.error ?? event.message]), place: placeIn(url, event) });
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    reportError(event.reason);
  });
  for (const name of WITHHELD) Reflect.deleteProperty(self, name);

  const rules = await loadRules({ wasmUrl });
  const obey = interpreterFor(await import(url), rules, close);
  port.onmessage = ({ data }) => {
    if (data === 'get move') printed = 0;
    obey(data).then((text) => text && post({ type: 'reply', text }), reportError);
  };
  post({ type: 'ready' });
}

addEventListener('message', ({ data, ports }) => run(data, ports[0]).catch(reportError), {
  once: true,
});
