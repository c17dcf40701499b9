import './preferences.css';
import type { ComponentChildren, VNode } from 'preact';
import { capitalised } from '../app/words.js';
import { BOARDS, settings } from '../storage/settings.js';
import { Dialog } from '../ui/dialog.js';
import { choiceOf, Option, Segments, Toggle } from '../ui/fields.js';

const THEMES = [
  ['Automatic', null],
  ['Light', 'light'],
  ['Dark', 'dark'],
] as const;

export interface PreferencesProps {
  onClose(): void;
  /** Links to the views that a small screen has no tab for. */
  children: ComponentChildren;
}

export function Preferences({ onClose, children }: PreferencesProps): VNode {
  const hasSound = choiceOf(!settings.isMuted.value, (isOn) => {
    settings.isMuted.value = !isOn;
  });
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segments label="Theme" choice={settings.theme} options={THEMES} />
      <fieldset class="boards">
        <legend>Board</legend>
        {BOARDS.map((board) => (
          <Option key={board} group="Board" choice={settings.board} value={board}>
            <span class="swatch" data-board={board} />
            {capitalised(board)}
          </Option>
        ))}
      </fieldset>
      <Toggle label="Sound" isOn={hasSound} />
      <div class="actions more-views">{children}</div>
      <p class="faint">
        Your games stay on this device. Pieces by Cburnett and Rfc1394, adapted by shaack, under{' '}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>.{' '}
        <a href="third-party-notices.txt">Other notices</a>.
      </p>
    </Dialog>
  );
}
