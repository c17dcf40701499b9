import { EngineLines } from 'crosier/analysis';
import { describeEnding, finalScore } from 'crosier/game';
import { EvaluationBar } from 'crosier/widgets';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { studyEngine } from '../app/engines.js';
import { rules } from '../app/rules.js';
import { settings } from '../storage/settings.js';
import { Select, Toggle } from '../ui/fields.js';
import type { Analyst } from './analyst.js';
import type { Study } from './study.js';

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
  const caption = outcome ? describeEnding(outcome) : effort ? effort.join(' · ') : '…';
  const count = settings.lines.value;
  const box = useRef<HTMLDivElement>(null);
  const lines = useRef<EngineLines | null>(null);
  useLayoutEffect(() => {
    lines.current ??= new EngineLines(box.current as HTMLElement, (uci) => analyst.play(uci));
    lines.current.show({ caption, fen: node.fen, lines: (isOn && analysis?.lines) || [], count });
  });
  return (
    <section class="engine" aria-label="Engine">
      <div class="engine-head">
        <Toggle label="Engine" isOn={settings.isAnalysing} />
        <Select label="Lines" choice={settings.lines} options={LINE_COUNTS} />
      </div>
      <div class="lines" hidden={!isOn} ref={box} />
    </section>
  );
}
