import { useSignal } from '@preact/signals';
import type { Game } from 'crosier/rules';
import { Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type PlayedGame, toPgnGame } from '../../model/game.js';
import { rules } from '../../model/rules.js';
import type { StudiedGame } from '../../model/study.js';
import { describeEnding } from '../../model/words.js';
import { downloadPgn } from '../../services/download.js';
import { report } from '../../services/notices.js';
import { type Content, deleteGame, readGames, type Saved } from '../../services/storage.js';
import { go } from '../../services/tab.js';
import { playing, resumeGame } from '../../state/playing.js';
import { resumeStudy } from '../../state/studying.js';
import { Button, IconButton } from '../parts/buttons.js';
import { GameRow } from './row.js';

const pgnGameOf = (content: Content): Game =>
  content.kind === 'played' ? toPgnGame(content) : content.game;

function stateOf(content: Content): string {
  if (content.kind === 'studied') return content.review ? 'Review' : 'Analysis';
  return content.ending ? describeEnding(content.ending) : 'In progress';
}

function openSaved(saved: Saved): void {
  const isPlayed = saved.content.kind === 'played';
  if (!isPlayed) resumeStudy(saved as Saved<StudiedGame>);
  else if (playing.value?.saver.id !== saved.id) resumeGame(saved as Saved<PlayedGame>);
  go(isPlayed ? 'play' : 'analyse');
}

export function SavedGames(): VNode {
  const games = useSignal<Saved[]>([]);
  const load = async () => {
    const isBegun = ({ content }: Saved) => content.kind === 'studied' || content.moves.length > 0;
    games.value = (await readGames()).filter(isBegun);
  };
  useEffect(() => void load(), []);
  const exportAll = async () =>
    downloadPgn(
      'crosier-games',
      games.value.map(({ content }) => rules.writePgn(pgnGameOf(content))).join(''),
    );
  const remove = (id: string) => confirm('Delete this game for good?') && deleteGame(id).then(load);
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
            <GameRow key={saved.id} tags={tags} details={details} onOpen={() => openSaved(saved)}>
              <IconButton icon={Trash2} label="Delete" onClick={() => remove(saved.id)} />
            </GameRow>
          );
        })}
      </ul>
    </section>
  );
}
