import type { Game, Side } from 'crosier/rules';
import type { VNode } from 'preact';
import './bots.css';
import { isScript } from './bot-file.js';
import { type BotGame, toPgnGame } from './bot-game.js';
import { CodeEditor } from './code-editor.js';
import { Console } from './console.js';
import { Controls } from './controls.js';
import { change, current, documentId } from './editing.js';
import { openBotFiles } from './files.js';
import { Guide } from './guide.js';
import { latestFault } from './log.js';
import { RatingCard } from './rating-card.js';
import { Toolbar } from './toolbar.js';
import { trial } from './trials.js';
import { WatchedGame } from './watched-game.js';

export { loadBots } from '../storage/bots.js';

interface Props {
  onReview(game: Game, bottom: Side): void;
}

/** A dropped script is a bot, and neither a game for the site nor text for the editor. */
function openDroppedBots(event: DragEvent): void {
  const scripts = [...(event.dataTransfer?.files ?? [])].filter(isScript);
  if (scripts.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  openBotFiles(scripts);
}

export function BotsView({ onReview }: Props): VNode {
  return (
    <div class="bots" onDropCapture={openDroppedBots}>
      <section class="card form" aria-label="Editor">
        <Toolbar />
        <Code />
      </section>
      <div class="form bot-trials">
        <Controls />
        <Trial onReview={(game) => onReview(toPgnGame(game), game.side)} />
      </div>
      <Console />
      <Guide />
    </div>
  );
}

function Code(): VNode {
  const { code } = current.value;
  const fault = latestFault.value?.code === code ? latestFault.value.fault : undefined;
  return (
    <CodeEditor
      id={documentId.value}
      code={code}
      fault={fault}
      onChange={(edited) => change({ code: edited })}
    />
  );
}

function Trial({ onReview }: { onReview(game: BotGame): void }): VNode | null {
  const shown = trial.value;
  if (!shown) return null;
  if (shown.kind === 'rating') return <RatingCard trial={shown} onReview={onReview} />;
  return <WatchedGame game={shown.game} onReview={onReview} />;
}
