import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { checkPersistence, install, isPersistent } from '../storage/persistence.js';
import { Button } from '../ui/buttons.js';

/** Warns that the browser may delete the games, until it promises to keep them. */
export function EvictionWarning(): VNode | null {
  useEffect(checkPersistence, []);
  if (isPersistent.value !== false) return null;
  return (
    <div class="row caution">
      <p>
        This browser may delete your games: when its disk is low or, in Safari, after seven days
        with no visit. Back them up, or install Crosier
        {install.value
          ? '.'
          : " from the browser's menu. Safari's “Add to Home Screen” starts empty, so open a backup there."}
      </p>
      {install.value && <Button label="Install" onClick={install.value} />}
    </div>
  );
}
