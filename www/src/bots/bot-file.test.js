import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileNameOf, readBotFile, writeBotFile } from './bot-file.ts';

const code = '// Déjà vu\nexport const chooseMove = (game) => game.legalMoves()[0];\n';
const saved = writeBotFile({ name: 'Mine', code }, 'the helper', 'data:,');

test('a saved bot opens as it was, also after an editor on Windows has saved it', async () => {
  for (const text of [saved, code, `\ufeff${saved.replaceAll('\n', '\r\n')}`])
    assert.deepEqual(await readBotFile(new File([text], 'mine.mjs')), { name: 'mine', code });
});

test('a file that cannot be a bot is refused, with the cause', async () => {
  const read = (content, name = 'bot.js') => readBotFile(new File([content], name));
  await assert.rejects(read(code, 'bot.py'), /\.js or \.mjs/);
  await assert.rejects(read(Buffer.from(code, 'utf16le')), /UTF-8/);
  await assert.rejects(read(' '.repeat(1_000_001)), /1,000,000 characters/);
});

test("a bot's name adds nothing to the file's code or to a command", () => {
  assert.equal(fileNameOf({ name: 'Zoë\'s "$(bot)"\n2' }), 'zoë-s-bot-2.mjs');
  assert.equal(fileNameOf({ name: '♞' }), 'bot.mjs');
});
