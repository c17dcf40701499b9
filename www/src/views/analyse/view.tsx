import { FilePlus, Pencil, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { announced, knownTag, titleOf } from '#internal';
import type { Analyst } from '../../model/analyst.js';
import { arrowsOf } from '../../model/explanation.js';
import { rules } from '../../model/rules.js';
import type { Study } from '../../model/study.js';
import { openingName } from '../../services/openings.js';
import { settings } from '../../services/settings.js';
import { edit, playFrom } from '../../state/editing.js';
import { startBlankStudy, studying } from '../../state/studying.js';
import { ChessBoard, legalMoves } from '../parts/board.js';
import { Button } from '../parts/buttons.js';
import { Stepper } from '../parts/stepper.js';
import { TypedMove } from '../parts/typed-move.js';
import { EvalBar, Lines } from './lines.js';
import { PasteBox } from './paste-box.js';
import { Reason } from './reason.js';
import { ReviewCard } from './review.js';
import { Share } from './share.js';
import { MoveTools } from './tools.js';
import { MoveTree } from './tree.js';

interface Props {
  study: Study;
  analyst: Analyst;
}

const startOf = ({ study: { chess960 }, analyst }: Props) => ({
  fen: analyst.shown.value.fen,
  chess960,
});

export function AnalyseView(): VNode | null {
  if (!studying.value) return null;
  const { study, analyst } = studying.value;
  return (
    <div class="table analysis" key={study}>
      <div class="stage">
        <EvalBar study={study} analyst={analyst} />
        <StudyBoard study={study} analyst={analyst} />
      </div>
      <div class="panel">
        <Stepper onStep={(plies) => study.step(plies)} onFlip={() => study.flip()} />
        <Reason study={study} analyst={analyst} />
        <Lines study={study} analyst={analyst} />
        <Heading study={study} analyst={analyst} />
        <MoveTree study={study} analyst={analyst} />
        <MoveTools study={study} />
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
              onClick={() => edit(startOf({ study, analyst }), study.bottom.value)}
            />
            <PlayFromHere study={study} analyst={analyst} />
          </div>
          <PasteBox />
          <Share study={study} analyst={analyst} />
        </div>
      </div>
    </div>
  );
}

function PlayFromHere(props: Props): VNode {
  const start = startOf(props);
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

function StudyBoard({ study, analyst }: Props): VNode {
  const [node, { position }, { playback }] = [study.cursor.value, study, analyst];
  const explanation = analyst.judged.value.get(node)?.explanation;
  const reasons = explanation ? arrowsOf(explanation) : [];
  // The engine's arrows would drown those of an explanation.
  const isAdvising = settings.isAnalysing.value && reasons.length === 0;
  const lines = isAdvising ? (analyst.analysis?.lines ?? []) : [];
  const { fen, uci } = analyst.shown.value.move;
  const details = playback
    ? { arrows: playback.index.value === 0 ? reasons : [] }
    : {
        ...legalMoves(position),
        arrows: [...node.commentBefore.arrows, ...node.comment.arrows, ...reasons],
        advice: lines.flatMap(({ pv }) => pv.slice(0, 1)),
      };
  const { check } = rules.status({ fen, chess960: study.chess960 });
  return (
    <ChessBoard
      view={{ fen, orientation: study.bottom.value, lastMove: uci, check, ...details }}
      onMove={(move) => study.play(move)}
      onPress={() => analyst.endPlayback()}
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
