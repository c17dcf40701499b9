import { useSignal } from '@preact/signals';
import type { PlainBoard } from 'crosier/board';
import { Download, GraduationCap, Image } from 'lucide-preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { download, downloadPgn } from '../app/download.js';
import { report } from '../app/notices.js';
import { Button, CopyButton } from '../ui/buttons.js';
import { Toggle } from '../ui/fields.js';
import type { Analyst } from './analyst.js';
import { openLesson } from './lesson.js';
import { gameLink, lessonLink, positionLink } from './link.js';
import type { Study } from './study.js';

const PAUSE_MS = 300;

const absolute = (fragment: string) => new URL(fragment, location.href).href;

interface Props {
  study: Study;
  analyst: Analyst;
  board: RefObject<PlainBoard | null>;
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

function Exports({ study, analyst, board }: Props): VNode {
  const { fen } = analyst.shown.value;
  const links = useSignal<string[]>([]);
  const withReview = useSignal(false);
  useLayoutEffect(() => {
    links.value = [];
    // The links are made once typing or stepping pauses, and are dropped if the game changes meanwhile.
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const making = [gameLink(study, { withReview: withReview.value }), lessonLink(study)];
      const fragments = await Promise.all(making).catch(report('The game cannot be shared'));
      if (fragments && isCurrent) links.value = fragments.map(absolute);
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [study.edits.value, study.keystrokes.value, study.cursor.value, withReview.value]);
  const [toGame = '', toLesson = ''] = links.value;
  const review = study.review.value;
  const isReplacing = useSignal(false);
  const exportPgn = async () => {
    downloadPgn('game', [isReplacing.value ? study.rescoredGame : study.game]);
  };
  const savePicture = async () => {
    download('position.png', [await (board.current as PlainBoard).picture()], 'image/png');
  };
  const tryLesson = async () => openLesson(study.unreviewed.stored);
  return (
    <div class="form">
      <Copyable name="FEN" text={fen} />
      <Copyable
        name="Position link"
        text={absolute(positionLink({ fen, chess960: study.chess960 }, study.bottom.value))}
      />
      <Copyable name="Game link" text={toGame} />
      {review && <Toggle label="Send the review too" isOn={withReview} />}
      <Copyable name="Lesson link" text={toLesson} />
      <Button
        icon={GraduationCap}
        label="Try the lesson"
        onClick={() => tryLesson().catch(report('The lesson cannot be opened'))}
      />
      {review?.moves.some(({ own }) => own?.hasScore) && (
        <Toggle label="Export Crosier's scores in place of the game's own" isOn={isReplacing} />
      )}
      <div class="actions">
        <Button
          icon={Download}
          label="Export PGN"
          onClick={() => exportPgn().catch(report('The game cannot be exported'))}
        />
        <Button
          icon={Image}
          label="Save a picture"
          onClick={() => savePicture().catch(report('The picture cannot be made'))}
        />
      </div>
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
