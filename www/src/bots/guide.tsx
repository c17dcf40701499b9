import type { VNode } from 'preact';
import { API } from './api.js';
import { fileNameOf } from './bot-file.js';
import { LIMITS } from './bot-player.js';
import { current } from './editing.js';

export function Guide(): VNode {
  return (
    <section class="card form bot-guide" aria-labelledby="bot-guide">
      <h2 id="bot-guide">How a bot works</h2>
      <p>
        At each of its turns, the bot's <code>chooseMove(game, rules)</code> is called, and returns
        a move. It loses the game if it throws an error, takes over {LIMITS.moveMs / 1000} seconds,
        or prints over {LIMITS.linesPerMove.toLocaleString('en')} lines for one move. It runs in a
        sandbox, and can reach neither the network nor your games.
      </p>
      <div class="members">
        {Object.entries(API).map(([object, members]) => (
          <dl key={object}>
            {Object.entries(members).map(([name, [parameters, meaning]]) => (
              <div key={name}>
                <dt>
                  <code>{`${object}.${name}${parameters}`}</code>
                </dt>
                <dd class="faint">{meaning}</dd>
              </div>
            ))}
          </dl>
        ))}
      </div>
      <p>
        A helper speaks the bot protocol for you: <code>fen</code>, <code>move</code>,{' '}
        <code>get move</code> and <code>quit</code>. <strong>Download</strong> saves both in one
        file, which Node runs for Crosier's command line:
      </p>
      <p>
        <code>crosier match "bot:node {fileNameOf(current.value)}" level:400</code>
      </p>
      <p class="faint">
        In the editor, Tab indents. To leave it by keyboard, press Escape and then Tab.
      </p>
    </section>
  );
}
