import { h, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { report } from '../../services/notices.js';
import { CopyButton } from '../parts/buttons.js';
import { Console } from './console.js';

/** The site serves the package too, so that each snippet runs as it stands, in an empty page. */
const PACKAGE = new URL('crosier/', location.href).href;
const SNIPPETS = {
  board: `<script type="module" src="${PACKAGE}element.js"></script>
<crosier-board side="white" elo="1200" style="max-width: 30rem"></crosier-board>`,
  move: `<script type="module">
  import { createEngine } from '${PACKAGE}index.js';

  const engine = await createEngine();
  const { move } = await engine.bestMove({ moves: ['e4', 'c5'], movetime: 500 });
  console.log(move);
</script>`,
  analysis: `<script type="module">
  import { createEngine } from '${PACKAGE}index.js';

  const engine = await createEngine();
  for await (const { depth, lines } of engine.analyse({ lines: 3, depth: 16 })) {
    console.log(depth, lines[0].score, lines[0].pvSan);
  }
</script>`,
  worker: `<script>
  const worker = new Worker('${PACKAGE}crosier-worker.js');
  worker.onmessage = ({ data }) => console.log(data);
  worker.postMessage('uci');
</script>`,
};

export function DevelopersView(): VNode {
  useEffect(() => void import('crosier/element').catch(report('The board did not load')), []);
  return (
    <div class="page developers">
      <section class="card demo" aria-labelledby="demo-heading">
        <div class="form">
          <h2 id="demo-heading">A board in one tag</h2>
          <p>
            This site runs on the npm package <code>crosier</code>: under a megabyte, with types, no
            special headers, and the MIT or Apache licence.
          </p>
          <Snippet name="board" />
          <p class="faint">
            Paste a snippet into an empty page to try it. For your own site, serve the package's{' '}
            <code>web/dist/</code>, or import <code>crosier</code> and <code>crosier/element</code>{' '}
            with a bundler.
          </p>
        </div>
        {h('crosier-board', { side: 'white', elo: '1200' })}
      </section>
      <section class="card form" aria-labelledby="api-heading">
        <h2 id="api-heading">The engine in your code</h2>
        <p>Ask for a move:</p>
        <Snippet name="move" />
        <p>Follow an analysis:</p>
        <Snippet name="analysis" />
        <p>Or keep the code that talks to stockfish.js, and change one address:</p>
        <Snippet name="worker" />
        <p class="faint">
          A browser starts a Worker only from the page's own origin. On another, serve{' '}
          <PackageFile name="crosier-worker.js" /> and <PackageFile name="crosier.wasm" /> from one
          folder, and name that.
        </p>
      </section>
      <Console />
    </div>
  );
}

function PackageFile({ name }: { name: string }): VNode {
  return (
    <a href={PACKAGE + name} download>
      {name}
    </a>
  );
}

function Snippet({ name }: { name: keyof typeof SNIPPETS }): VNode {
  return (
    <div class="snippet">
      <pre>{SNIPPETS[name]}</pre>
      <CopyButton name={`the ${name} example`} text={SNIPPETS[name]} />
    </div>
  );
}
