import { useSignal, useSignalEffect } from '@preact/signals';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hear } from '../app/channel.js';
import { job } from '../app/job.js';
import { isVisible } from '../app/tab.js';
import { counted } from '../app/words.js';
import { KEPT_DAYS, readBin } from '../storage/bin.js';
import type { Deletion } from '../storage/database.js';
import { Button, IconButton } from '../ui/buttons.js';
import { AskFirst } from './ask-first.js';
import { emptyBin, undelete } from './deleting.js';
import { GameRow, MOMENT } from './game-row.js';

const PAGE = 50;

export function Bin(): VNode | null {
  /** The number of pages shown. It is 0 while the bin is closed. */
  const pages = useSignal(0);
  const contents = useSignal({ ids: [] as string[], latest: [] as Deletion[] });
  const changes = useSignal(0);
  useLayoutEffect(() => hear('bin', () => changes.value++), []);
  useSignalEffect(() => {
    changes.value;
    // A tab that was frozen has missed messages, so it reads the bin again when it becomes visible.
    isVisible.value;
    let isLatest = true;
    readBin(pages.value * PAGE).then((read) => {
      if (isLatest) contents.value = read;
    });
    return () => {
      isLatest = false;
    };
  });
  const { ids, latest } = contents.value;
  if (ids.length === 0) return null;
  const count = counted(ids.length, 'game');
  return (
    <details
      class="card bin"
      open={pages.value > 0}
      onToggle={({ currentTarget }) => {
        pages.value = currentTarget.open ? pages.value || 1 : 0;
      }}
    >
      <summary>
        <h2>Bin</h2>
        <span class="faint">
          {count}, kept for {KEPT_DAYS} days
        </span>
      </summary>
      {pages.value > 0 && (
        <div class="form">
          <div class="row apart">
            <Button
              label="Put all back"
              disabled={job.value !== undefined}
              onClick={() => undelete(ids)}
            />
            <AskFirst
              label="Empty the bin…"
              warning="Emptying cannot be undone."
              consent={`Delete ${count} for good`}
              onConsent={() => emptyBin(ids)}
            />
          </div>
          <ul class="games">
            {latest.map((deletion) => (
              <DeletedGame key={deletion.id} {...deletion} />
            ))}
          </ul>
          {ids.length > pages.value * PAGE && (
            <Button label="Show more of the bin" onClick={() => pages.value++} />
          )}
        </div>
      )}
    </details>
  );
}

function DeletedGame({ id, deletedAt, entry: { tags, plies } }: Deletion): VNode {
  const details = [counted(Math.ceil(plies / 2), 'move'), `deleted ${MOMENT.format(deletedAt)}`];
  const rowId = `deleted-${id}`;
  return (
    <GameRow id={rowId} tags={tags} details={details}>
      <IconButton
        icon={Undo2}
        label="Put back"
        aria-describedby={rowId}
        data-once
        onClick={() => undelete([id])}
      />
    </GameRow>
  );
}
