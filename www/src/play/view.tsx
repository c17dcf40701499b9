import { useSignal, useSignalEffect } from '@preact/signals';
import type { BoardView } from 'crosier/board';
import { announced, arrowsOf, badgeOn, opponent, START_FEN } from 'crosier/game';
import type { VNode } from 'preact';
import { errorArrow } from '../app/explanation.js';
import { openingName } from '../app/openings.js';
import { rules } from '../app/rules.js';
import { remembered } from '../app/tab.js';
import { fensOf } from '../storage/played-game.js';
import { settings } from '../storage/settings.js';
import { ChessBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { onDemand } from '../ui/on-demand.js';
import { Stepper } from '../ui/stepper.js';
import { TypedMove } from '../ui/typed-move.js';
import { skipsWelcome } from './choices.js';
import { CoachNote } from './coach-note.js';
import type { PlayLinks } from './links.js';
import { Actions, Afterwards, Status, Switches } from './panel.js';
import type { Play } from './play.js';
import { Player } from './player.js';
import { playing } from './playing.js';
import { Setup } from './setup.js';
import { Sheet } from './sheet.js';
import { Welcome } from './welcome.js';

const EndCard = onDemand(async () => (await import('./end-card.js')).EndCard);

/** The `startedAt` of the game whose board the user has flipped. */
const flippedGame = remembered<number | undefined>('flipped-game', undefined);
/** The `startedAt` of the game whose last card the user has closed. */
const closedCard = remembered<number | undefined>('closed-card', undefined);

export function PlayView(links: PlayLinks): VNode {
  const current = playing.value;
  if (current) return <Game key={current.play} play={current.play} {...links} />;
  const isNew = settings.firstRating.value === null && !skipsWelcome.value;
  return isNew ? <Welcome /> : <Setup {...links} />;
}

/** What the coach draws on the board. */
function marksOf({ blunder, hint, threat }: Play): Partial<BoardView> {
  if (blunder.value) {
    const { explanation } = blunder.value;
    // What a move has missed cannot be drawn on the position after it.
    const arrows = explanation?.kind === 'allowed' ? arrowsOf(explanation) : [];
    return { arrows, badges: [badgeOn(blunder.value, 'blunder')] };
  }
  const { step, move } = hint.value ?? {};
  return {
    arrows: [
      ...(threat.value ? [errorArrow(threat.value.move)] : []),
      ...(move && step === 'piece' ? [{ from: move.from, color: 'blue' }] : []),
    ],
    advice: move && step === 'move' ? [move.uci] : [],
  };
}

function Game({ play, onReview }: { play: Play } & PlayLinks): VNode {
  const game = play.game.value;
  const isFlipped = flippedGame.value === game.startedAt;
  const usual = game.opponent && settings.turnsBoard.value ? play.turn.value : game.side;
  const bottom = isFlipped ? opponent(usual) : usual;
  /** The ply of an earlier position that the user is looking at. */
  const looked = useSignal<number | undefined>(undefined);
  const lookAtNow = () => {
    looked.value = undefined;
  };
  useSignalEffect(() => {
    play.fen.value;
    lookAtNow();
  });
  useSignalEffect(() => {
    if (play.hint.value || play.blunder.value) lookAtNow();
  });
  const fens = fensOf(game);
  const ply = Math.min(looked.value ?? Infinity, game.moves.length);
  const isNow = ply === game.moves.length;
  const lookAt = (wanted: number) => {
    looked.value = Math.max(0, Math.min(wanted, game.moves.length));
  };
  const closeCard = () => {
    closedCard.value = game.startedAt;
  };
  const type = (text: string) => {
    if (!play.isPersonsTurn.value) throw new Error('It is not your move');
    play.move(text);
  };
  const isLookingBack = !isNow && play.isLive.value;
  const showsCard = game.ending !== null && isNow && closedCard.value !== game.startedAt;
  const view = {
    fen: fens[ply],
    orientation: bottom,
    lastMove: game.moves[ply - 1]?.uci,
    check: rules.status({ fen: fens[ply], chess960: game.chess960 }).check,
    ...(isNow ? { ...play.offer, ...marksOf(play) } : { moves: [] }),
  };
  const afterwards = <Afterwards play={play} onReview={onReview} />;
  return (
    <div class="table playing">
      <Player play={play} side={opponent(bottom)} edge="top" />
      <div class="stage">
        <ChessBoard
          view={view}
          onMove={(uci) => play.move(uci)}
          onPress={isLookingBack ? lookAtNow : () => play.cancelPremoves()}
        />
        {showsCard && (
          <EndCard
            game={game}
            onVisit={(wanted) => {
              closeCard();
              lookAt(wanted);
            }}
            onClose={closeCard}
          >
            {afterwards}
          </EndCard>
        )}
      </div>
      <Player play={play} side={bottom} edge="bottom" />
      <div class="panel">
        <div class="heading row spread">
          <div>
            <Status play={play} isLookingBack={isLookingBack} />
            <p class="faint opening">
              {isLookingBack
                ? 'The game goes on.'
                : game.startFen === START_FEN && openingName(fens)}
            </p>
          </div>
          {isLookingBack && <Button label="Back to the game" isPrimary onClick={lookAtNow} />}
        </div>
        <CoachNote play={play} />
        <Sheet game={game} ply={ply} onVisit={lookAt} />
        <Stepper
          onStep={(plies) => lookAt(ply + plies)}
          onFlip={() => {
            flippedGame.value = isFlipped ? undefined : game.startedAt;
          }}
        />
        {game.ending ? !showsCard && afterwards : <Actions play={play} />}
        <Switches play={play} />
        <TypedMove onMove={type} />
        <p class="spoken" aria-live="polite">
          {looked.value === undefined
            ? play.announcement.value
            : ply > 0 && announced(game.moves[ply - 1])}
        </p>
      </div>
    </div>
  );
}
