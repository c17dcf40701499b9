// What every kind of site runs. It writes what it got into the page's title.

import { createEngine } from 'crosier';
import 'crosier/element';
import { loadRules } from 'crosier/rules';

export async function showMove() {
  const [engine, rules] = await Promise.all([createEngine(), loadRules()]);
  const position = { moves: ['f3', 'e5', 'g4'] };
  const { move } = await engine.bestMove({ ...position, depth: 3 });
  document.title = `${rules.play(position, move).san} ${Boolean(customElements.get('crosier-board'))}`;
}
