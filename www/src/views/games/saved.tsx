import { useSignal } from '@preact/signals';
import { Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeEnding } from '../../model/words.js';
import { report } from '../../services/notices.js';
import type { Content, Saved } from '../../services/storage.js';
import { deleteSaved, exportAll, listSaved, openSaved, pgnGameOf } from '../../state/library.js';
import { Button, IconButton } from '../parts/buttons.js';
import { GameRow } from './row.js';

function stateOf(content: Content): string {
  if (content.kind === 'studied') return content.review ? 'Review' : 'Analysis';
  return content.ending ? describeEnding(content.ending) : 'In progress';
}

export function SavedGames(): VNode {
  const games = useSignal<Saved[]>([]);
  const load = async () => {
    games.value = await listSaved();
  };
  useEffect(() => void load(), []);
  const remove = (id: string) =>
    confirm('Delete this game for good?') && deleteSaved(id).then(load);
  return (
    <section class="card form" aria-labelledby="saved-heading">
      <div class="row spread">
        <h2 id="saved-heading">Your games</h2>
        <Button
          icon={Download}
          label="Export all"
          disabled={games.value.length === 0}
          onClick={() => exportAll().catch(report('The games cannot be exported'))}
        />
      </div>
      {games.value.length === 0 && (
        <p class="faint">What you play and analyse is kept here, on this device.</p>
      )}
      <ul class="games">
        {games.value.map((saved) => {
          const { tags, moves } = pgnGameOf(saved.content);
          const when = new Date(saved.savedAt).toLocaleString([], {
            dateStyle: 'medium',
            timeStyle: 'short',
          });
          const length = Math.ceil(moves.length / 2);
          const details = [
            stateOf(saved.content),
            `${length} move${length === 1 ? '' : 's'}`,
            when,
          ];
          return (
            <GameRow
              key={saved.id}
              tags={tags}
              details={details}
              onOpen={() => openSaved(saved.id)}
            >
              <IconButton icon={Trash2} label="Delete" onClick={() => remove(saved.id)} />
            </GameRow>
          );
        })}
      </ul>
    </section>
  );
}
