import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { remembered } from '../app/tab.js';
import { Toggle } from '../ui/fields.js';
import { log } from './log.js';

/** How near to its end, in pixels, the log must be to follow new lines. */
const END_SLACK = 8;
const PREFIXES = { sent: '>> ', reply: '<< ', output: '', fault: '' };

const showsProtocol = remembered('bot-protocol', true);

export function Console(): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { protocol, output } = log.value;
  const lines = showsProtocol.value ? [...protocol, ...output].sort((a, b) => a.id - b.id) : output;
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
  const isFollowing = scrollHeight - scrollTop - clientHeight <= END_SLACK;
  useLayoutEffect(() => {
    if (isFollowing) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  return (
    <section class="card form bot-console" aria-labelledby="bot-console">
      <div class="row spread">
        <h2 id="bot-console">Console</h2>
        <Toggle label="Show the protocol" isOn={showsProtocol} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div role="log" aria-live="off" aria-labelledby="bot-console" tabIndex={0} ref={box}>
        {lines.map(({ id, kind, text }) => (
          <p key={id} data-kind={kind}>
            {PREFIXES[kind] + text}
          </p>
        ))}
        {lines.length === 0 && (
          <p data-kind="sent">What your bot prints with console.log appears here.</p>
        )}
      </div>
    </section>
  );
}
