import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { downloadPgn } from '../app/download.js';
import { report } from '../app/notices.js';
import { Button, CopyButton } from '../ui/buttons.js';
import { Toggle } from '../ui/fields.js';
import type { Analyst } from './analyst.js';
import { gameLink, positionLink } from './link.js';
import type { Study } from './study.js';

const PAUSE_MS = 300;

const absolute = (fragment: string) => new URL(fragment, location.href).href;

interface Props {
  study: Study;
  analyst: Analyst;
}

export function Share(props: Props): VNode {
  const isOpen = useSignal(false);
  return (
    <details
      class="share"
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>Share and export</summary>
      {isOpen.value && <Exports {...props} />}
    </details>
  );
}

function Exports({ study, analyst }: Props): VNode {
  const { fen } = analyst.shown.value;
  const link = useSignal('');
  useLayoutEffect(() => {
    link.value = '';
    // The link is made once typing or stepping pauses, and is dropped if the game changes meanwhile.
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const fragment = await gameLink(study).catch(report('The game cannot be shared'));
      if (fragment && isCurrent) link.value = absolute(fragment);
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [study.edits.value, study.keystrokes.value, study.cursor.value]);
  const review = study.review.value;
  const isReplacing = useSignal(false);
  const download = async () => {
    downloadPgn('game', [isReplacing.value ? study.rescoredGame : study.game]);
  };
  return (
    <div class="form">
      <Copyable name="FEN" text={fen} />
      <Copyable
        name="Position link"
        text={absolute(positionLink({ fen, chess960: study.chess960 }, study.bottom.value))}
      />
      <Copyable name="Game link" text={link.value} />
      {review?.moves.some(({ own }) => own?.hasScore) && (
        <Toggle label="Export Crosier's scores in place of the game's own" isOn={isReplacing} />
      )}
      <Button
        icon={Download}
        label="Export PGN"
        onClick={() => download().catch(report('The game cannot be exported'))}
      />
    </div>
  );
}

function Copyable({ name, text }: { name: string; text: string }): VNode {
  return (
    <div class="copyable">
      <label class="field">
        <span>{name}</span>
        <input
          type="text"
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <CopyButton name={name} text={text} />
    </div>
  );
}
