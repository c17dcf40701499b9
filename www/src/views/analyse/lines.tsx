import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { advantage, describeEnding, finalScore, formatScore } from '#internal';
import type { Analyst } from '../../model/analyst.js';
import { rules } from '../../model/rules.js';
import type { Study } from '../../model/study.js';
import { numberLine } from '../../model/words.js';
import { studyEngine } from '../../services/engines.js';
import { settings } from '../../services/settings.js';
import { Select, Toggle } from '../parts/fields.js';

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
  // Until the next score comes the bar stays where it is, or it would jump at each move.
  const share = useRef(0.5);
  if (score) share.current = (1 + advantage(score, node.fen)) / 2;
  else if (!settings.isAnalysing.value) share.current = 0.5;
  return (
    <div
      class={`eval-bar ${study.bottom.value}`}
      role="img"
      aria-label={`Evaluation: ${score ? formatScore(score) : 'none yet'}`}
    >
      {/* Automatic dark mode would darken a background, but not a drawing. */}
      <svg aria-hidden="true" style={{ height: `${100 * share.current}%` }}>
        <rect width="100%" height="100%" />
      </svg>
    </div>
  );
}

export function Lines({ study, analyst }: Props): VNode {
  const [isOn, { analysis }] = [settings.isAnalysing.value, analyst];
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
