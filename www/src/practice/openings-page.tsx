import type { VNode } from 'preact';
import { counted } from '../app/words.js';
import { RepertoirePage, SIDE_OPTIONS } from '../openings/index.js';
import { repertoires } from '../storage/repertoires.js';
import { Button } from '../ui/buttons.js';
import { Segments } from '../ui/fields.js';
import { mode, playLines } from './practising.js';
import { day, drilledSide } from './today.js';
import { whenDue } from './wording.js';

export function OpeningsPage(): VNode | null {
  const repertoire = repertoires.value?.[drilledSide.value];
  if (!repertoire || !day.value) return null;
  const { queue, done, nextDue } = day.value;
  const { length } = repertoire.questions;
  const drill = () => {
    mode.value = 'queue';
  };
  const next = nextDue === undefined ? '' : ` The next comes back ${whenDue(nextDue)}.`;
  return (
    <RepertoirePage repertoire={repertoire} key={repertoire.side}>
      <Segments label="Your repertoire" choice={drilledSide} options={SIDE_OPTIONS} />
      {length > 0 && (
        <>
          <p role="status">
            You have a move in {counted(length, 'position')}.{' '}
            {queue.length === 0 && `${done > 0 ? 'Done' : 'Nothing is due'} for today.${next}`}
          </p>
          <div class="actions">
            {queue.length > 0 && (
              <Button
                label={`Drill ${counted(queue.length, 'position')}`}
                isPrimary
                onClick={drill}
              />
            )}
            <Button
              label="Play through your lines"
              isPrimary={queue.length === 0}
              onClick={() => playLines(repertoire)}
            />
          </div>
        </>
      )}
    </RepertoirePage>
  );
}
