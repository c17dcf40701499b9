import { h, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { report } from '../../services/notices.js';
import { CopyButton } from '../parts/buttons.js';
import { Console } from './console.js';

const SNIPPETS = {
  board: `<script type="module">
  import 'crosier/element';
</script>

<crosier-board side="white" elo="1200"></crosier-board>`,
  move: `import { createEngine } from 'crosier';

const engine = await createEngine();
const { move } = await engine.bestMove({ moves: ['e4', 'c5'], movetime: 500 });`,
  analysis: `for await (const { depth, lines } of engine.analyse({ lines: 3, depth: 16 })) {
  console.log(depth, lines[0].score, lines[0].pvSan);
}`,
  worker: `const worker = new Worker('crosier-worker.js');
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage('uci');`,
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
      </section>
      <Console />
    </div>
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
