// The benchmarks that python-chess judges. Their scripts print Markdown tables.

import { NATIVE, path } from '../../support/programs.js';
import { installed, outputOfLong, quoted, stockfishFile } from './programs.js';
import { tablesIn } from './tables.js';

function tableOf(script, ...words) {
  const file = path('tests/benchmarks/figures', script);
  return tablesIn(outputOfLong(['python3', file, ...words]))[0];
}

export function* endings({ data, share, processor }) {
  const words = [NATIVE, installed('stockfish'), data('syzygy'), share];
  const measure = (name) => ({ name, ...tableOf('endings.py', name, ...words) });
  yield measure('false-wins');
  yield measure('endgame-tables');
  yield { ...measure('basic-mates'), processor };
}

export function* scores() {
  const stockfish = [process.execPath, stockfishFile('stockfish-19-single.js')];
  yield { name: 'scores', ...tableOf('scores.py', quoted([NATIVE]), quoted(stockfish)) };
}
