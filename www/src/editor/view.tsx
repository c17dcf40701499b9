import './editor.css';
import { opponent, ownerOf, START_FEN } from 'crosier/game';
import { Eraser, Hand } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { studyGame } from '../analysis/index.js';
import { EMPTY_FEN } from '../app/fen.js';
import { gameFrom, whyUnplayable } from '../app/reading.js';
import { capitalised } from '../app/words.js';
import { playFrom } from '../play/index.js';
import { ChessBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { choiceOf, Segments, Select, Toggle } from '../ui/fields.js';
import { Piece } from '../ui/piece.js';
import { editorBottom as bottom, editor } from './editing.js';
import type { Wing } from './editor.js';

const TURNS = [
  ['White', 'white'],
  ['Black', 'black'],
] as const;
const WINGS: [name: string, wing: Wing][] = [
  ['White O-O', 'K'],
  ['White O-O-O', 'Q'],
  ['Black O-O', 'k'],
  ['Black O-O-O', 'q'],
];

export function EditorView(): VNode {
  const result = editor.result.value;
  const start = typeof result === 'string' ? undefined : result;
  const problem = typeof result === 'string' ? result : whyUnplayable(result);
  const load = (fen: string) => () => editor.load({ fen, chess960: false });
  const flip = () => {
    bottom.value = opponent(bottom.value);
  };
  return (
    <div class="table">
      <div class="stage">
        <ChessBoard
          view={{
            fen: editor.fen.value,
            orientation: bottom.value,
            moves: editor.moves,
            free: true,
          }}
          onMove={(uci) => editor.move(uci)}
          onPress={(square) => editor.paint(square)}
        />
      </div>
      <div class="panel form">
        <Palette />
        <div class="actions">
          <Button label="Start position" onClick={load(START_FEN)} />
          <Button label="Clear" onClick={load(EMPTY_FEN)} />
          <Button label="Flip" onClick={flip} />
        </div>
        <Rights />
        <div>
          <label class="field">
            <span>FEN</span>
            <input
              type="text"
              spellcheck={false}
              value={editor.setup.value.typed?.fen ?? start?.fen ?? editor.fen.value}
              onInput={({ currentTarget }) => editor.type(currentTarget.value)}
            />
          </label>
          <p class="problem" role="status">
            {problem && capitalised(problem)}
          </p>
        </div>
        <div class="actions">
          <Button
            label="Analyse"
            isPrimary
            disabled={!start}
            onClick={() => start && studyGame(gameFrom(start), bottom.value)}
          />
          <Button
            label="Play from here"
            disabled={problem !== undefined}
            onClick={() => start && playFrom(start)}
          />
        </div>
      </div>
    </div>
  );
}

function Rights(): VNode {
  const { turn, chess960 } = editor.setup.value;
  const squares = editor.enPassantSquares.value.map((square) => [square, square] as const);
  return (
    <>
      <div class="turn">
        <Segments
          label="To move"
          choice={choiceOf(turn, (turn) => editor.change({ turn }))}
          options={TURNS}
        />
        <Select
          label="En passant"
          choice={choiceOf(editor.enPassant.value, (enPassant) => editor.change({ enPassant }))}
          options={[['None', '-'], ...squares]}
        />
      </div>
      <fieldset class="castling">
        <legend>Castling, where the pieces allow it</legend>
        {WINGS.map(([name, wing]) => (
          <Toggle
            key={wing}
            label={name}
            isOn={choiceOf(editor.castles(wing), (isOn) => editor.setCastling(wing, isOn))}
            disabled={!editor.allows(wing)}
          />
        ))}
        <Toggle
          label="Chess960"
          isOn={choiceOf(chess960, (chess960) => editor.change({ chess960 }))}
        />
      </fieldset>
    </>
  );
}

function Palette(): VNode {
  const pieces = (letters: string) =>
    [...letters].map((letter) => (
      <Brush key={letter} brush={letter}>
        <Piece piece={ownerOf(letter)[0] + letter.toLowerCase()} />
      </Brush>
    ));
  return (
    <fieldset class="palette">
      <legend>Choose a piece, then its squares</legend>
      <Brush label="Move pieces">
        <Hand />
      </Brush>
      {pieces('KQRBNP')}
      <Brush label="Erase" brush="">
        <Eraser />
      </Brush>
      {pieces('kqrbnp')}
    </fieldset>
  );
}

function Brush({
  brush,
  label,
  children,
}: {
  brush?: string;
  label?: string;
  children: ComponentChildren;
}): VNode {
  const choose = () => {
    editor.brush.value = brush;
  };
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={editor.brush.value === brush}
      onClick={choose}
    >
      {children}
    </button>
  );
}
