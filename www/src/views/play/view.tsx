import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { announced, moveNumber } from '#internal';
import { opponent, START_FEN, turnOf } from '../../model/fen.js';
import { fensOf } from '../../model/game.js';
import type { Play } from '../../model/play.js';
import { rules } from '../../model/rules.js';
import { openingName } from '../../services/openings.js';
import { settings } from '../../services/settings.js';
import { remembered } from '../../services/tab.js';
import { playing } from '../../state/playing.js';
import { ChessBoard } from '../parts/board.js';
import { Button } from '../parts/buttons.js';
import { Toggle } from '../parts/fields.js';
import { MoveBox } from '../parts/move-box.js';
import { Stepper } from '../parts/stepper.js';
import { TypedMove } from '../parts/typed-move.js';
import { Actions, Status, Thought } from './panel.js';
import { Player } from './player.js';
import { Setup } from './setup.js';

/** When the game began whose board the person has flipped. */
const flippedGame = remembered<number | undefined>('flipped-game', undefined);

export function PlayView(): VNode {
  const current = playing.value;
  return current ? <Game key={current.play} play={current.play} /> : <Setup />;
}

function Game({ play }: { play: Play }): VNode {
  const game = play.game.value;
  const isFlipped = flippedGame.value === game.startedAt;
  const usual = game.opponent && settings.turnsBoard.value ? play.turn.value : game.side;
  const bottom = isFlipped ? opponent(usual) : usual;
  /** An earlier position that the person is looking at. */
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
          onRightClick={cancelPremove}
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
        <Actions play={play} />
        <MoveBox current={ply}>
          <div class="sheet">
            {game.moves.map(({ san }, index) => (
              <>
                {(index === 0 || turnOf(fens[index]) === 'white') && (
                  <span class="number">{moveNumber(fens[index])}</span>
                )}
                <button
                  type="button"
                  class={`move ${turnOf(fens[index])}`}
                  tabIndex={-1}
                  aria-current={index + 1 === ply}
                  onClick={() => lookAt(index + 1)}
                >
                  {san}
                </button>
              </>
            ))}
          </div>
        </MoveBox>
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
