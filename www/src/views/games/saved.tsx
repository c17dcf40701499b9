import { Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Content, pgnGameOf, type Saved } from '../../model/saved.js';
import { describeEnding } from '../../model/words.js';
import { report } from '../../services/notices.js';
import { deleteSaved, exportAll, openSaved } from '../../state/library.js';
import { Button, IconButton } from '../parts/buttons.js';
import { GameRow } from './row.js';

const WHEN = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' });

function stateOf(content: Content): string {
  if (content.kind === 'studied') return content.review ? 'Review' : 'Analysis';
  return content.ending ? describeEnding(content.ending) : 'In progress';
}

export function SavedGames({ games }: { games: Saved[] }): VNode {
  return (
    <section class="card form" aria-labelledby="saved-heading">
      <div class="row spread">
        <h2 id="saved-heading">Your games</h2>
        <Button
          icon={Download}
          label="Export all"
          disabled={games.length === 0}
          onClick={() => exportAll().catch(report('The games cannot be exported'))}
        />
      </div>
      <p class="faint">
        {games.length === 0 && 'What you play and analyse is kept here, on this device. '}
        “Export all” makes a PGN file that is also a backup: open it here to restore everything.
      </p>
      <ul class="games">
        {games.map((saved) => (
          <SavedGame key={saved.id} saved={saved} />
        ))}
      </ul>
    </section>
  );
}

function SavedGame({ saved }: { saved: Saved }): VNode {
  const { tags, moves } = pgnGameOf(saved.content);
  const length = Math.ceil(moves.length / 2);
  const details = [
    stateOf(saved.content),
    `${length} move${length === 1 ? '' : 's'}`,
    WHEN.format(saved.savedAt),
  ];
  const rowId = `saved-${saved.id}`;
  const remove = () => deleteSaved(saved);
  return (
    <GameRow id={rowId} tags={tags} details={details} onOpen={() => openSaved(saved.id)}>
      <IconButton
        icon={Trash2}
        label="Delete"
        aria-describedby={rowId}
        data-once
        onClick={remove}
      />
    </GameRow>
  );
}
