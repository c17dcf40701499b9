import { useSignal } from '@preact/signals';
import { ChartLine, Flag, Handshake, Lightbulb, Plus, RotateCw, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Play } from '../../model/play.js';
import { formatScore } from '../../model/scores.js';
import { describeEnding, numberLine } from '../../model/words.js';
import { settings } from '../../services/settings.js';
import { carryOn, chooseNewGame, playing, rematch } from '../../state/playing.js';
import { reviewPlayed } from '../../state/studying.js';
import { Button } from '../parts/buttons.js';
import { Toggle } from '../parts/fields.js';

const LINE_PLIES = 8;

function statusOf(play: Play): string {
  const [{ ending }, hint] = [play.game.value, play.hint.value];
  if (ending) return describeEnding(ending);
  if (play.interruption.value) return play.interruption.value;
  if (play.isDrawDeclined.value) return 'Crosier declines the draw';
  if (hint) return `Hint: ${hint.san}`;
  return play.isPersonsTurn.value ? 'Your move' : 'Crosier is thinking…';
}

export function Status({ play }: { play: Play }): VNode {
  return (
    <p class="status" role="status">
      {statusOf(play)}
    </p>
  );
}

export function Actions({ play }: { play: Play }): VNode {
  const game = play.game.value;
  const isResigning = useSignal(false);
  const askToResign = (isAsking: boolean) => () => {
    isResigning.value = isAsking;
  };
  const newGame = <Button icon={Plus} label="New game" onClick={chooseNewGame} />;
  if (game.ending) {
    const review = () => reviewPlayed(playing.value?.saver.id.value ?? '', game);
    return (
      <div class="actions">
        <Button icon={ChartLine} label="Review" isPrimary onClick={review} />
        <Button icon={RotateCw} label="Rematch" onClick={() => rematch(game)} />
        {newGame}
      </div>
    );
  }
  if (play.interruption.value) {
    return (
      <div class="actions">
        <Button label="Carry on here" isPrimary onClick={carryOn} />
        {newGame}
      </div>
    );
  }
  if (isResigning.value) {
    return (
      <div class="actions">
        <Button icon={Flag} label="Yes, resign" isPrimary onClick={() => play.resign()} />
        <Button label="Play on" onClick={askToResign(false)} />
      </div>
    );
  }
  const isWaiting = !play.isPersonsTurn.value;
  return (
    <div class="actions">
      <Button
        icon={Undo2}
        label="Take back"
        disabled={!play.canTakeBack}
        onClick={() => play.takeBack()}
      />
      <Button
        icon={Lightbulb}
        label="Hint"
        disabled={isWaiting}
        onClick={() => play.askForHint()}
      />
      <Button
        icon={Handshake}
        label="Offer draw"
        disabled={isWaiting}
        onClick={() => play.offerDraw()}
      />
      <Button icon={Flag} label="Resign" onClick={askToResign(true)} />
      {newGame}
    </div>
  );
}

export function Thought({ play }: { play: Play }): VNode {
  const thought = settings.showsThought.value && play.thought.value;
  return (
    <div class="thought">
      <Toggle label="Show what Crosier expects" isOn={settings.showsThought} />
      {thought && (
        <p class="line">
          <strong class="score">{formatScore(thought.score)}</strong>
          <span>{numberLine(thought.pvSan.slice(0, LINE_PLIES), thought.fen)}</span>
        </p>
      )}
    </div>
  );
}
