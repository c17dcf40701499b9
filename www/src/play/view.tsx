import { useSignal, useSignalEffect } from '@preact/signals';
import { announced, opponent, START_FEN } from 'crosier/game';
import type { VNode } from 'preact';
import { openingName } from '../app/openings.js';
import { rules } from '../app/rules.js';
import { remembered } from '../app/tab.js';
import { fensOf } from '../storage/played-game.js';
import { settings } from '../storage/settings.js';
import { ChessBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { Toggle } from '../ui/fields.js';
import { Stepper } from '../ui/stepper.js';
import { TypedMove } from '../ui/typed-move.js';
import type { PlayLinks } from './links.js';
import { Actions, Status, Thought } from './panel.js';
import type { Play } from './play.js';
import { Player } from './player.js';
import { playing } from './playing.js';
import { Setup } from './setup.js';
import { Sheet } from './sheet.js';

/** The `startedAt` of the game whose board the user has flipped. */
const flippedGame = remembered<number | undefined>('flipped-game', undefined);

export function PlayView(links: PlayLinks): VNode {
  const current = playing.value;
  return current ? (
    <Game key={current.play} play={current.play} {...links} />
  ) : (
    <Setup {...links} />
  );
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
    if (play.hint.value) lookAtNow();
  });
  const fens = fensOf(game);
  const ply = Math.min(looked.value ?? Infinity, game.moves.length);
  const isNow = ply === game.moves.length;
  const lookAt = (wanted: number) => {
    looked.value = Math.max(0, Math.min(wanted, game.moves.length));
  };
  const cancelPremove = () => {
    play.premove.value = undefined;
  };
  const type = (text: string) => {
    if (!play.isPersonsTurn.value) throw new Error('It is not your move');
    play.move(text);
  };
  const isLookingBack = !isNow && play.isLive.value;
  const hint = isNow && play.hint.value;
  const view = {
    fen: fens[ply],
    orientation: bottom,
    ...(isNow ? play.offer : { moves: [] }),
    lastMove: game.moves[ply - 1]?.uci,
    check: rules.status({ fen: fens[ply], chess960: game.chess960 }).check,
    premove: isNow ? play.premove.value : undefined,
    advice: hint ? [hint.uci] : [],
  };
  return (
    <div class="table">
      <div class="stage">
        <Player play={play} side={opponent(bottom)} />
        <ChessBoard
          view={view}
          onMove={(uci) => play.move(uci)}
          onPress={isLookingBack ? lookAtNow : cancelPremove}
        />
        <Player play={play} side={bottom} />
      </div>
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
        <Actions play={play} onReview={onReview} />
        <Sheet game={game} ply={ply} onVisit={lookAt} />
        <Stepper
          onStep={(plies) => lookAt(ply + plies)}
          onFlip={() => {
            flippedGame.value = isFlipped ? undefined : game.startedAt;
          }}
        />
        {game.opponent ? (
          <Toggle label="Turn the board after each move" isOn={settings.turnsBoard} />
        ) : (
          <Thought play={play} />
        )}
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
