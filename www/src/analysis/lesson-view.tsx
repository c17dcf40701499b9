import 'crosier/element';
import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './lesson.css';
import { report } from '../app/notices.js';
import { listGames } from '../app/reading.js';
import { Button } from '../ui/buttons.js';
import { type Lesson, lesson, rememberPly } from './lesson.js';
import { studyGame } from './studying.js';

export function LessonView(): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  const shown = lesson.value;
  useLayoutEffect(() => {
    if (shown) box.current?.replaceChildren(tagFor(shown));
    else location.replace('#analyse');
  }, [shown]);
  if (!shown) return null;
  const analyse = async () => studyGame((await listGames(shown.pgn))[0].read(), shown.bottom);
  return (
    <div class="lesson">
      <div class="row spread">
        <h2>Lesson</h2>
        <Button
          icon={Search}
          label="Show all, in Analyse"
          onClick={() => analyse().catch(report('The lesson cannot be opened'))}
        />
      </div>
      <div ref={box} />
    </div>
  );
}

function tagFor({ pgn, bottom, ply }: Lesson): HTMLElement {
  const tag = document.createElement('crosier-game');
  Object.assign(tag, { lesson: true, pgn, orientation: bottom, ply });
  tag.addEventListener('step', ({ detail }) => detail.isMainLine && rememberPly(detail.ply));
  tag.ready.then(() => tag.focus({ preventScroll: true }));
  return tag;
}
