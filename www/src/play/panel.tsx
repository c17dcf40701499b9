import { useSignal } from '@preact/signals';
import { describeEnding, formatScore, numberLine, opponent } from 'crosier/game';
import { ChartLine, Flag, Handshake, Lightbulb, Plus, RotateCw, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SIDES } from '../app/fen.js';
import { capitalised } from '../app/words.js';
import { shortName } from '../storage/played-game.js';
import { settings } from '../storage/settings.js';
import { Button } from '../ui/buttons.js';
import { choiceOf, Toggle } from '../ui/fields.js';
import type { PlayLinks } from './links.js';
import type { Play } from './play.js';
import { carryOn, chooseNewGame, playing, rematch } from './playing.js';

const LINE_PLIES = 8;

type Question = 'resign' | 'draw';

function statusOf(play: Play): string {
  const game = play.game.value;
  const name = shortName(game, opponent(game.side));
  if (game.ending) return game.forfeit ?? describeEnding(game.ending);
  if (play.interruption.value) return play.interruption.value;
  if (play.blunder.value) return 'Wait, that is a blunder';
  if (play.isDrawDeclined.value) return `${name} declines the draw`;
  if (game.opponent) return `${capitalised(play.turn.value)} to move`;
  return play.isPersonsTurn.value ? 'Your move' : `${name} is thinking…`;
}

export function Status({ play, isLookingBack }: { play: Play; isLookingBack: boolean }): VNode {
  return (
    <p class="status" role="status">
      {isLookingBack ? 'Looking back' : statusOf(play)}
    </p>
  );
}

const newGame = () => <Button icon={Plus} label="New game" onClick={chooseNewGame} />;

/** What can be done once a game has ended. */
export function Afterwards({
  play,
  onReview,
}: { play: Play } & Pick<PlayLinks, 'onReview'>): VNode {
  const game = play.game.value;
  const review = () => onReview(playing.value?.saver.id.value ?? '', game);
  return (
    <div class="actions afterwards">
      <Button icon={ChartLine} label="Review" isPrimary onClick={review} />
      <Button icon={RotateCw} label="Rematch" onClick={() => rematch(game)} />
      {newGame()}
    </div>
  );
}

/** What can be done while a game goes on. */
export function Actions({ play }: { play: Play }): VNode {
  const game = play.game.value;
  const question = useSignal<Question | undefined>(undefined);
  const ask = (asked?: Question) => () => {
    question.value = asked;
  };
  // A move by a person withdraws the question. The engine's reply does not.
  useLayoutEffect(() => {
    if (game.opponent || !play.isPersonsTurn.value) question.value = undefined;
  }, [game.moves.length]);
  if (play.interruption.value) {
    return (
      <div class="actions">
        <Button label="Carry on here" isPrimary onClick={carryOn} />
        {newGame()}
      </div>
    );
  }
  if (question.value) {
    return (
      <div class="actions">
        <Answers play={play} question={question.value} />
        <Button label="Play on" onClick={ask()} />
      </div>
    );
  }
  const isWaiting = !play.isPersonsTurn.value;
  return (
    <div class="actions tools">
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
        disabled={isWaiting || Boolean(game.guest)}
        onClick={game.opponent ? ask('draw') : () => play.offerDraw()}
      />
      <Button icon={Flag} label="Resign" onClick={ask('resign')} />
      {newGame()}
    </div>
  );
}

/** The buttons that confirm a draw or a resignation. Of two friends, either may resign. */
function Answers({ play, question }: { play: Play; question: Question }): VNode {
  if (question === 'draw')
    return (
      <Button icon={Handshake} label="Accept the draw" isPrimary onClick={() => play.agreeDraw()} />
    );
  if (!play.game.value.opponent)
    return <Button icon={Flag} label="Yes, resign" isPrimary onClick={() => play.resign()} />;
  return (
    <>
      {SIDES.map((side) => (
        <Button
          key={side}
          icon={Flag}
          label={`${capitalised(side)} resigns`}
          onClick={() => play.resign(side)}
        />
      ))}
    </>
  );
}

/** The switches that belong to this kind of game. */
export function Switches({ play }: { play: Play }): VNode {
  const game = play.game.value;
  const thought = settings.showsThought.value && play.thought.value;
  const isCoached = choiceOf(settings.isCoached.value, (isOn) => {
    settings.isCoached.value = isOn;
    play.watchThreats();
  });
  if (game.opponent)
    return <Toggle label="Turn the board after each move" isOn={settings.turnsBoard} />;
  return (
    <div class="thought">
      <div class="row">
        <Toggle label="Coach" isOn={isCoached} />
        {!game.guest && (
          <Toggle
            label={`Show what ${shortName(game, opponent(game.side))} expects`}
            isOn={settings.showsThought}
          />
        )}
      </div>
      {thought && (
        <p class="line">
          <strong class="score">{formatScore(thought.score)}</strong>
          <span>{numberLine(thought.pvSan.slice(0, LINE_PLIES), thought.fen)}</span>
        </p>
      )}
    </div>
  );
}
