// Saving bots as files, and opening them.

import { download } from '../app/download.js';
import { report } from '../app/notices.js';
import type { Bot } from '../storage/bot.js';
import { fileNameOf, readBotFile, writeBotFile } from './bot-file.js';
import { addBot } from './editing.js';
import helper from './helper/node.ts?bundle';
import { rulesFile } from './rules-file.js';

export async function saveAsFile(bot: Bot): Promise<void> {
  await rulesFile().then(
    (wasmUrl) => download(fileNameOf(bot), [writeBotFile(bot, helper, wasmUrl)], 'text/javascript'),
    report('The file cannot be made'),
  );
}

export async function openBotFiles(files: File[]): Promise<void> {
  for (const file of files)
    await readBotFile(file).then(addBot, report(`${file.name} cannot be opened`));
}
