import { ChartColumn } from 'lucide-preact';
import type { VNode } from 'preact';
import { go } from '../app/tab.js';
import { Button } from '../ui/buttons.js';

export function NoGames(): VNode {
  return (
    <div class="page">
      <section class="card form empty">
        <ChartColumn size={48} />
        <h2>See what your games have in common</h2>
        <p>
          The habits that cost you most, your accuracy over time, your openings, and what the clock
          does to you.
        </p>
        <p class="faint">
          Import a PGN file, or fetch from Lichess or Chess.com, and say which player you are. Games
          that you finish against Crosier count too.
        </p>
        <Button label="Bring in your games" isPrimary onClick={() => go('games')} />
      </section>
    </div>
  );
}
