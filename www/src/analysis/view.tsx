import type { PlainBoard } from 'crosier/board';
import { announced, arrowsOf, badgeOn, classOf, knownTag, titleOf } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { FilePlus, Pencil, Swords } from 'lucide-preact';
import type { ComponentType, RefObject, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import './notes.css';
import './review.css';
import { openingName } from '../app/openings.js';
import type { Start } from '../app/reading.js';
import { rules } from '../app/rules.js';
import { playFrom } from '../play/index.js';
import { settings } from '../storage/settings.js';
import { ChessBoard, legalMoves } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { Stepper } from '../ui/stepper.js';
import { TypedMove } from '../ui/typed-move.js';
import type { Analyst } from './analyst.js';
import { Coach } from './coach.js';
import { EvalBar, Lines } from './lines.js';
import { Tools } from './move-tools.js';
import { Moves } from './moves.js';
import { Names } from './names.js';
import { PasteBox } from './paste-box.js';
import { ReviewCard } from './review-card.js';
import { Share } from './share.js';
import type { Study } from './study.js';
import { startBlankStudy, studying } from './studying.js';

interface Props {
  study: Study;
  analyst: Analyst;
}

const shownStart = ({ study: { chess960 }, analyst }: Props) => ({
  fen: analyst.shown.value.fen,
  chess960,
});

/** Parts of features that import this one, and so cannot be imported here. */
interface Links {
  onOpen(text: string): void;
  onEdit(start: Start, bottom: Side): void;
  Explorer: ComponentType<Props>;
}

export function AnalysisView({ onOpen, onEdit, Explorer }: Links): VNode | null {
  const board = useRef<PlainBoard | null>(null);
  if (!studying.value) return null;
  const { study, analyst } = studying.value;
  return (
    <div class="table analysis" key={study}>
      <div class="stage">
        <EvalBar study={study} analyst={analyst} />
        <StudyBoard study={study} analyst={analyst} board={board} />
      </div>
      <div class="panel">
        <Stepper onStep={(plies) => study.step(plies)} onFlip={() => study.flip()} />
        <Coach study={study} analyst={analyst} />
        <Lines study={study} analyst={analyst} />
        <Explorer study={study} analyst={analyst} />
        <Heading study={study} analyst={analyst} />
        <Moves study={study} analyst={analyst} />
        <Tools study={study} />
        <TypedMove onMove={(text) => analyst.play(text)} />
      </div>
      <div class="aside">
        <ReviewCard study={study} analyst={analyst} />
        <div class="card">
          <div class="actions">
            <Button icon={FilePlus} label="New" onClick={startBlankStudy} />
            <Button
              icon={Pencil}
              label="Edit position"
              onClick={() => onEdit(shownStart({ study, analyst }), study.bottom.value)}
            />
            <PlayFromHere study={study} analyst={analyst} />
          </div>
          <PasteBox onOpen={onOpen} />
          <Names study={study} />
          <Share study={study} analyst={analyst} board={board} />
        </div>
      </div>
    </div>
  );
}

function PlayFromHere(props: Props): VNode {
  const start = props.analyst.shown.value.position(props.study.chess960);
  const isOver = rules.status(start).outcome !== null;
  return (
    <Button
      icon={Swords}
      label="Play from here"
      disabled={isOver}
      onClick={() => playFrom(start)}
    />
  );
}

function StudyBoard({
  study,
  analyst,
  board,
}: Props & { board: RefObject<PlainBoard | null> }): VNode {
  study.edits.value;
  const node = study.cursor.value;
  const { position } = study;
  const { playback } = analyst;
  const judged = analyst.judged.value.get(node);
  const explanation = judged?.explanation;
  const reasons = explanation ? arrowsOf(explanation) : [];
  // The engine's arrows would drown those of an explanation.
  const isAdvising = settings.isAnalysing.value && reasons.length === 0;
  const lines = isAdvising ? (analyst.analysis?.lines ?? []) : [];
  const { fen, uci } = analyst.shown.value.move;
  const details = playback
    ? { arrows: playback.index.value === 0 ? reasons : [], drawn: [] }
    : {
        ...legalMoves(position),
        arrows: reasons,
        drawn: node.arrows,
        advice: lines.flatMap(({ pv }) => pv.slice(0, 1)),
      };
  const badges =
    judged && analyst.shown.value === node ? [badgeOn(node.move, classOf(judged))] : [];
  const { check } = rules.status({ fen, chess960: study.chess960 });
  return (
    <ChessBoard
      view={{ fen, orientation: study.bottom.value, lastMove: uci, check, badges, ...details }}
      onMove={(move) => study.play(move)}
      onPress={() => analyst.endPlayback()}
      onArrows={(arrows) => playback || study.draw(arrows)}
      handle={board}
      onWheel={(plies) => study.step(plies)}
    />
  );
}

function Heading({ study, analyst }: Props): VNode {
  const { tags, cursor, chess960 } = study;
  const { parent, move } = cursor.value;
  const { path } = analyst.shown.value;
  const opening = chess960 ? 'Chess960' : openingName(path.map(({ fen }) => fen));
  const result = tags.Result === '*' ? '' : knownTag(tags.Result);
  return (
    <div class="heading">
      <h2>
        {tags.White || tags.Black || tags.Event ? titleOf(tags) : 'Analysis'}{' '}
        <span class="faint">{result}</span>
      </h2>
      <p class="faint opening">{opening}</p>
      <p class="spoken" aria-live="polite">
        {parent && announced(move)}
      </p>
    </div>
  );
}
