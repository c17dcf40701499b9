import './developers.css';
import { h, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { report } from '../app/notices.js';
import { CopyButton } from '../ui/buttons.js';
import { Console } from './console.js';

/** The site serves the package too, so that each snippet runs as it stands, in an empty page. */
const urlOf = (file: string) => new URL(`crosier/${file}`, location.href).href;
const GAME = `[White "Legal"] [Black "Saint Brie"]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6?
5. Nxe5! {The pin fails. [%cal Gc4f7,Rg4d1]}
5... Bxd1?? (5... dxe5 6. Qxg4 {loses only a pawn})
6. Bxf7+ Ke7 7. Nd5# 1-0`;

interface Demo {
  heading: string;
  about: string;
  tag: string;
  attributes: Record<string, string>;
  text?: string;
}

/** Each demo is shown live, and printed as a snippet, from the same description. */
const DEMOS = {
  board: {
    heading: 'A board in one tag',
    about: 'It plays the engine or a second person, or the page makes the moves.',
    tag: 'crosier-board',
    attributes: { side: 'white', elo: '1200' },
  },
  game: {
    heading: 'A game',
    about: 'Moves, comments, variations and arrows. The attribute evaluation adds a bar.',
    tag: 'crosier-game',
    attributes: { ply: '9' },
    text: `\n${GAME}\n`,
  },
  puzzle: {
    heading: 'A puzzle',
    about: 'It fires solved and wrong. Like a game, it downloads no engine.',
    tag: 'crosier-puzzle',
    attributes: { fen: '5r1k/6pp/7N/8/8/1Q6/8/6K1 w', solution: 'Qg8+ Rxg8 Nf7#' },
  },
} satisfies Record<string, Demo>;

function markupOf({ tag, attributes, text = '' }: Demo): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<script type="module" src="${urlOf('element.js')}"></script>\n<${tag}${written.join('')}>${text}</${tag}>`;
}

const SNIPPETS = {
  move: () => `<script type="module">
  import { createEngine } from '${urlOf('index.js')}';

  const engine = await createEngine();
  const { move } = await engine.bestMove({ moves: ['e4', 'c5'], movetime: 500 });
  console.log(move);
</script>`,
  analysis: () => `<script type="module">
  import { createEngine } from '${urlOf('index.js')}';

  const engine = await createEngine();
  for await (const { depth, lines } of engine.analyse({ lines: 3, depth: 16 })) {
    console.log(depth, lines[0].score, lines[0].pvSan);
  }
</script>`,
  worker: () => `<script>
  const worker = new Worker('${urlOf('crosier-worker.js')}');
  worker.onmessage = ({ data }) => console.log(data);
  worker.postMessage('uci');
</script>`,
};

export function DevelopersView(): VNode {
  useEffect(() => void import('crosier/element').catch(report('The board did not load')), []);
  return (
    <div class="page developers">
      <div class="card form">
        <h2 class="title">Put Crosier in your own page</h2>
        <p>
          This site runs on the npm package <code>crosier</code>, which has types, needs no special
          headers, and is under the MIT or Apache licence, but for the pieces, which are under CC
          BY-SA. Paste a snippet into an empty page to try it. For your own site, serve the
          package's <code>web/dist/</code>, or import <code>crosier</code> and{' '}
          <code>crosier/element</code> with a bundler. The <a href="reference/">API reference</a>{' '}
          lists every name.
        </p>
      </div>
      {Object.entries<Demo>(DEMOS).map(([name, demo]) => (
        <section key={name} class="card demo" aria-labelledby={`${name}-heading`}>
          <div class="form">
            <h2 id={`${name}-heading`}>{demo.heading}</h2>
            <p>{demo.about}</p>
            <Snippet name={name} code={markupOf(demo)} />
          </div>
          {h(demo.tag, demo.attributes, demo.text)}
        </section>
      ))}
      <section class="card form" aria-labelledby="api-heading">
        <h2 id="api-heading">The engine in your code</h2>
        <p>Ask for a move:</p>
        <Snippet name="move" code={SNIPPETS.move()} />
        <p>Follow an analysis:</p>
        <Snippet name="analysis" code={SNIPPETS.analysis()} />
        <p>Or keep the code that talks to stockfish.js, and change one address:</p>
        <Snippet name="worker" code={SNIPPETS.worker()} />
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
    <a href={urlOf(name)} download={name}>
      {name}
    </a>
  );
}

function Snippet({ name, code }: { name: string; code: string }): VNode {
  return (
    <div class="snippet">
      <pre>{code}</pre>
      <CopyButton name={`the ${name} example`} text={code} />
    </div>
  );
}
