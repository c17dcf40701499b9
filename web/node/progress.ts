/** Reports progress on standard error: a line for each finished game, and on a terminal a percentage. */
export class Progress {
  readonly #total: number;
  /** How far each unfinished game has come, from 0 to 1. */
  readonly #shares = new Map<number, number>();
  #finished = 0;

  constructor(total: number) {
    this.#total = total;
  }

  /** Prints a line without control characters, so that text from a file cannot control the terminal. */
  static say(line: string): void {
    Progress.#overwrite('');
    console.error(line.replace(/\p{Cc}/gu, ' '));
  }

  static #overwrite(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\x1b[K${text}\r`);
  }

  advance(game: number, share: number): void {
    this.#shares.set(game, share);
    const done = [...this.#shares.values()].reduce((sum, one) => sum + one, this.#finished);
    Progress.#overwrite(`Reviewing: ${Math.floor((100 * done) / this.#total)}%`);
  }

  /** Counts a game as finished. One that failed is given no name, and gets no line. */
  finish(game: number, name?: string): void {
    this.#shares.delete(game);
    this.#finished++;
    if (name) Progress.say(`${this.#finished}/${this.#total} ${name}`);
  }
}
