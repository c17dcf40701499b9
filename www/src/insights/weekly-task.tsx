import { Puzzle, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../app/words.js';
import { playedOn } from '../library/index.js';
import { Button } from '../ui/buttons.js';
import { practiseHabit } from './chosen-habits.js';
import { type Compared, type WeeklyTask, weeklyTask } from './habit-ranking.js';
import { HABITS } from './habits.js';
import type { Reviewed } from './latest-findings.js';

function progressOf({ thisWeek, before }: WeeklyTask): string {
  if (thisWeek.games === 0) return "Bring in this week's games to see whether it works.";
  const now = `This week: ${counted(thisWeek.times, 'time')} in ${counted(thisWeek.games, 'game')}.`;
  if (before.games === 0) return now;
  const usual = (thisWeek.games * before.times) / before.games;
  return `${now} At your earlier rate it would be ${usual.toFixed(1)}.`;
}

export function TaskCard({ games }: { games: (Reviewed & Compared)[] }): VNode | null {
  const task = weeklyTask(games, ({ game }) => playedOn(game), Date.now());
  if (!task) return null;
  const { name, task: text } = HABITS[task.habit];
  return (
    <section class="card task" aria-labelledby="task-heading">
      <Target size={40} />
      <div>
        <h2 id="task-heading">Your task this week: {name.toLowerCase()}</h2>
        <p class="prescription">{text}</p>
        <p class="faint">{progressOf(task)}</p>
      </div>
      <Button
        icon={Puzzle}
        label="Solve its puzzles"
        isPrimary
        onClick={() => practiseHabit(task.habit)}
      />
    </section>
  );
}
