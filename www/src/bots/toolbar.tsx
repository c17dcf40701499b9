import { CopyPlus, Download, FolderOpen, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Bot, MAX_BOT_NAME } from '../storage/bot.js';
import { bots } from '../storage/bots.js';
import { Button } from '../ui/buttons.js';
import { addBot, change, choose, current, isExample, removeBot } from './editing.js';
import { EXAMPLES } from './examples.js';
import { openBotFiles, saveAsFile } from './files.js';

/** The options of a `select` among all bots. */
export function BotOptions(): VNode {
  const group = (label: string, members: Bot[]) =>
    members.length > 0 && (
      <optgroup label={label}>
        {members.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  return (
    <>
      {group('Your bots', bots.value)}
      {group('Examples', EXAMPLES)}
    </>
  );
}

export function Toolbar(): VNode {
  const bot = current.value;
  const rename = (input: HTMLInputElement) => {
    const name = input.value.trim();
    if (name && name !== bot.name) change({ name });
    else input.value = bot.name;
  };
  const open = (input: HTMLInputElement) => {
    openBotFiles([...(input.files ?? [])]);
    // Clearing the input lets the same file be chosen again.
    input.value = '';
  };
  return (
    <div class="bot-toolbar">
      <label class="field">
        <span>Bot</span>
        <select value={bot.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <BotOptions />
        </select>
      </label>
      <label class="field">
        <span>Name</span>
        <input
          type="text"
          key={`${bot.id} ${bot.name}`}
          defaultValue={bot.name}
          maxLength={MAX_BOT_NAME}
          onChange={({ currentTarget }) => rename(currentTarget)}
        />
      </label>
      <div class="actions">
        <Button icon={CopyPlus} label="Copy" data-once onClick={() => addBot(bot)} />
        <label class="file">
          <FolderOpen size={18} />
          Open
          <input
            type="file"
            accept=".js,.mjs"
            multiple
            onChange={({ currentTarget }) => open(currentTarget)}
          />
        </label>
        <Button icon={Download} label="Download" onClick={() => saveAsFile(bot)} />
        <Button
          icon={Trash2}
          label="Delete"
          data-once
          disabled={isExample(bot)}
          onClick={() => removeBot(bot)}
        />
      </div>
    </div>
  );
}
