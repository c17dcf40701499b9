import { describeEnding, finalScore, formatScore } from 'crosier/game';
import { EvaluationBar } from 'crosier/widgets';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { studyEngine } from '../app/engines.js';
import { rules } from '../app/rules.js';
import { numberLine } from '../app/words.js';
import { settings } from '../storage/settings.js';
import { Select, Toggle } from '../ui/fields.js';
import type { Analyst } from './analyst.js';
import type { Study } from './study.js';

const LINE_PLIES = 12;
const LINE_COUNTS = [1, 2, 3, 4, 5].map((count) => [`${count}`, count] as const);

interface Props {
  study: Study;
  analyst: Analyst;
}

export function EvalBar({ study, analyst }: Props): VNode {
  study.shape.value;
  const node = analyst.shown.value;
  const live = settings.isAnalysing.value ? analyst.analysis?.lines[0]?.score : undefined;
  const { outcome } = rules.status(node.position(study.chess960));
  const score = outcome ? finalScore(outcome) : (live ?? node.comment.score);
  const isAnalysing = settings.isAnalysing.value;
  const bottom = study.bottom.value;
  const box = useRef<HTMLDivElement>(null);
  const bar = useRef<EvaluationBar | null>(null);
  useLayoutEffect(() => {
    bar.current ??= new EvaluationBar(box.current as HTMLElement);
    bar.current.orient(bottom);
    if (score) bar.current.show(score, node.fen);
    else if (isAnalysing) bar.current.wait();
    else bar.current.clear();
  });
  return <div class="eval-bar" ref={box} />;
}

export function Lines({ study, analyst }: Props): VNode {
  const isOn = settings.isAnalysing.value;
  const { analysis } = analyst;
  const node = analyst.shown.value;
  const { outcome } = rules.status(node.position(study.chess960));
  const threads = studyEngine.threads.value;
  const effort = analysis?.lines[0]?.pv.length && [
    `depth ${analysis.depth}`,
    `${(analysis.nps / 1e6).toFixed(1)} Mn/s`,
    `${threads} thread${threads > 1 ? 's' : ''}`,
  ];
  return (
    <section class="engine" aria-label="Engine">
      <div class="engine-head">
        <Toggle label="Engine" isOn={settings.isAnalysing} />
        <Select label="Lines" choice={settings.lines} options={LINE_COUNTS} />
      </div>
      {isOn && (
        <div class="lines" style={{ '--lines': settings.lines.value }}>
          <p class="faint effort">
            {outcome ? describeEnding(outcome) : effort ? effort.join(' · ') : '…'}
          </p>
          {analysis?.lines
            .filter(({ pv }) => pv.length > 0)
            .slice(0, settings.lines.value)
            .map(({ score, pv, pvSan }, rank) => (
              <button type="button" class="line" key={rank} onClick={() => analyst.play(pv[0])}>
                <strong class="score">{formatScore(score)}</strong>
                <span>{numberLine(pvSan.slice(0, LINE_PLIES), node.fen)}</span>
              </button>
            ))}
        </div>
      )}
    </section>
  );
}
