// Puts what a bot prints and throws into words.

import type { Place } from './messages.js';

type Failure = Pick<ErrorEvent, 'error' | 'filename' | 'lineno' | 'colno'>;

export function describe(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, plain);
  } catch {
    return '[an object that holds itself]';
  }
}

/** JSON would drop or refuse these, which bots often print. */
function plain(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const isUnwritable =
    typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isUnwritable ? String(value) : value;
}

/** The innermost place in the script at `url`. An error of the rules thus points to the bot's call. */
export function placeIn(
  url: string,
  { error, filename, lineno, colno }: Failure,
): Place | undefined {
  const [, afterUrl = ''] = String(error?.stack).split(url);
  const [, line, column] = afterUrl.match(/^:(\d+):(\d+)/) ?? [];
  if (line) return { line: Number(line), column: Number(column) };
  if (filename === url && lineno > 0) return { line: lineno, column: colno };
}
