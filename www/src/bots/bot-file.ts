// A bot as a file that runs under Node. It holds the helper and the rules, so nothing needs installing.

import { encode } from 'js-base64';
import { type Bot, MAX_BOT_CODE } from '../storage/bot.js';

/** The bot's own code is all that stands above this line, so errors name the same lines as on the page. */
const MARKER = "// ---- Crosier's helper follows. Edit only what stands above this line. ----";
/** An import runs before the bot's code wherever it stands, so even the first `console.log` is safe. */
const PRINT_TO_STDERR = 'globalThis.console = new console.Console(process.stderr)';
/** The helper and the rules take less than this. */
const MAX_FILE_BYTES = 4 * MAX_BOT_CODE + 2 ** 20;

export function fileNameOf({ name }: Pick<Bot, 'name'>): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['bot'];
  return `${words.join('-')}.mjs`;
}

/** `helper` is the bundle of `helper/node.ts`. */
export function writeBotFile(
  bot: Pick<Bot, 'name' | 'code'>,
  helper: string,
  wasmUrl: string,
): string {
  return `${bot.code}
${MARKER}
// It speaks the bot protocol, and holds the rules of chess. Try:
//   crosier match "bot:node ${fileNameOf(bot)}" level:400
import 'data:text/javascript,${PRINT_TO_STDERR}';
import('data:text/javascript;base64,${encode(helper)}').then(({ serve }) => serve(import.meta.url, '${wasmUrl}'));
`;
}

/** Reads a saved bot, or any other JavaScript. Throws, with the cause, if it cannot be one. */
export async function readBotFile(file: File): Promise<Pick<Bot, 'name' | 'code'>> {
  const tooLong = `a bot may have ${MAX_BOT_CODE.toLocaleString('en')} characters`;
  if (!isScript(file)) throw new Error('a bot on this page is a .js or .mjs file');
  if (file.size > MAX_FILE_BYTES) throw new Error(tooLong);
  const [code] = (await file.text()).replace(/\r\n?/g, '\n').split(`\n${MARKER}`);
  if (code.includes('\0')) throw new Error('it is not text in UTF-8');
  if (code.length > MAX_BOT_CODE) throw new Error(tooLong);
  return { name: file.name.replace(/\.\w+$/, '').trim() || 'Bot', code };
}

export const isScript = ({ name }: File): boolean => /\.m?js$/i.test(name);
