import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { createInterface } from 'node:readline';

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The share that one list is of another. */
export const percent = (part, whole) => `${((100 * part.length) / whole.length).toFixed(1)}%`;

export function printTable(head, rows) {
  for (const cells of [head, head.map(() => '---'), ...rows])
    console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

/**
 * A UCI process. `ask` sends lines, and returns the answers up to one that starts with `last`.
 * Whatever `react` returns for an answer is sent too.
 */
export function startUci([program, ...args]) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = on(createInterface({ input: child.stdout }), 'line');
  return {
    async ask(commands, last, react) {
      child.stdin.write(`${commands}\n`);
      const lines = [];
      while (!lines.at(-1)?.startsWith(last)) {
        lines.push((await answers.next()).value[0]);
        const reaction = react?.(lines.at(-1));
        if (reaction) child.stdin.write(`${reaction}\n`);
      }
      return lines;
    },
    quit: () => child.stdin.end('quit\n'),
  };
}
