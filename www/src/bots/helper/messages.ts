// What the page and a bot's Worker say to each other. After the launch, the page sends only lines.

/** A longer line of a bot's output is cut off. */
export const MAX_LINE_LENGTH = 1000;
/** A bot that prints more lines for one move loses the game. */
export const MAX_LINES = 1000;

export interface Launch {
  code: string;
  /** The rules' wasm file as a `data:` address, since the Worker cannot download it. */
  wasmUrl: string;
}

/** A place in a bot's code. Both numbers count from 1. */
export interface Place {
  line: number;
  column: number;
}

export type BotMessage =
  | { type: 'ready' }
  | { type: 'reply'; text: string }
  | { type: 'output'; text: string }
  | { type: 'error'; text: string; place?: Place };
