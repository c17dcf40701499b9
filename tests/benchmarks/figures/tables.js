// Reads and replaces Markdown tables. A page marks one with the line `<!-- figures: NAME -->`.

import { ROOT } from '../../../scripts/lib/shell.js';
import { output } from '../../support/programs.js';

const TABLE = /(?:^\|.*\n)+/gm;

/** The head and the rows of each table in a text. */
export function tablesIn(markdown) {
  const cellsOf = (line) => line.split('|').slice(1, -1);
  return (markdown.match(TABLE) ?? []).map((table) => {
    const lines = table.trim().split('\n');
    const [head, , ...rows] = lines.map((line) => cellsOf(line).map((cell) => cell.trim()));
    return { head, rows };
  });
}

/** A table as Biome writes it. One that depends on the processor names it below. */
export function formatted({ head, rows, processor }) {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  if (processor) lines.push('', `Measured on ${processor}.`);
  const biome = ['npx', 'biome', 'format', '--stdin-file-path=table.md'];
  return output(biome, { input: `${lines.join('\n')}\n`, cwd: ROOT });
}

/**
 * The page with a new table under the mark of its name. If the table has a number of `keys`, only
 * those rows are replaced that begin with the same cells, so that each can be measured alone.
 */
export function replaceTable(page, table) {
  const mark = `<!-- figures: ${table.name} -->\n\n`;
  const marked = new RegExp(`${mark}${TABLE.source}(?:\nMeasured on .*\n)?`, 'm');
  if (!marked.test(page)) throw new Error(`the page has no table that is marked ${table.name}`);
  return page.replace(marked, (old) => {
    const rows = table.keys ? merged(tablesIn(old)[0].rows, table) : table.rows;
    return mark + formatted({ ...table, rows });
  });
}

function merged(oldRows, { rows, keys }) {
  const byKey = new Map([...oldRows, ...rows].map((row) => [row.slice(0, keys).join('|'), row]));
  return [...byKey.values()];
}
