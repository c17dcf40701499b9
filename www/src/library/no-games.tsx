import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { go } from '../app/tab.js';
import { Button } from '../ui/buttons.js';

interface Props {
  icon: LucideIcon;
  title: string;
  promise: string;
}

/** What Insights and Practice show while the user has no games. */
export function NoGames({ icon: Icon, title, promise }: Props): VNode {
  return (
    <div class="page">
      <section class="card form empty">
        <Icon size={48} />
        <h2>{title}</h2>
        <p>{promise}</p>
        <p class="faint">
          Import a PGN file, or fetch from Lichess or Chess.com, and say which player you are. Games
          that you finish against Crosier count too.
        </p>
        <Button label="Bring in your games" isPrimary onClick={() => go('games')} />
      </section>
    </div>
  );
}
