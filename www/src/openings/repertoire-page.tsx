import { useSignal } from '@preact/signals';
import { START_FEN, titleOf } from 'crosier/game';
import { MoveList } from 'crosier/widgets';
import { Compass, Download, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import './openings.css';
import { downloadPgn } from '../app/download.js';
import { counted } from '../app/words.js';
import { openSaved } from '../library/index.js';
import type { Repertoire } from '../storage/repertoire.js';
import { Button } from '../ui/buttons.js';
import { Select } from '../ui/fields.js';
import { type Remark, remarksOn } from './audit.js';
import { type Coverage, commonestFirst, sansTo } from './coverage.js';
import { describeDeparture } from './departure.js';
import { coverageUpTo, lineInWords, percent, RatingChoice, reasonOf } from './parts.js';
import {
  adviser,
  coverages,
  coveredMove,
  departures,
  dropMoves,
  explore,
  importLines,
  studyRating,
  whileWanted,
} from './preparing.js';

const MOVES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20];
const MOVE_OPTIONS = MOVES.map((move) => [`${move}`, move] as const);
const SHOWN = { gaps: 3, rarerGaps: 20, traps: 5, games: 10 };

interface Props {
  repertoire: Repertoire;
}

/** All about one repertoire. Its coverage must be watched meanwhile. The children lead the page. */
export function RepertoirePage(props: Props & { children: ComponentChildren }): VNode {
  const { repertoire, children } = props;
  return (
    <>
      <section class="card form" aria-label="Your repertoire">
        {children}
        {repertoire.isEmpty && (
          <p>
            Choose your moves in the explorer, which shows what people of your rating answer, or
            import a PGN with variations. Each position then comes back as a card, just before you
            would forget it.
          </p>
        )}
        <Tools repertoire={repertoire} />
      </section>
      {!repertoire.isEmpty && (
        <>
          <div class="pair">
            <CoverageCard repertoire={repertoire} />
            <Remarks repertoire={repertoire} />
          </div>
          <Departures repertoire={repertoire} />
          <Tree repertoire={repertoire} />
        </>
      )}
    </>
  );
}

function Tools({ repertoire }: Props): VNode {
  const { side, isEmpty, root } = repertoire;
  const choose = async (input: HTMLInputElement) => {
    if (input.files?.[0]) await importLines(repertoire, input.files[0]);
    input.value = '';
  };
  return (
    <div class="actions">
      <Button
        icon={Compass}
        label="Open the explorer"
        isPrimary={isEmpty}
        onClick={() => explore(side, [])}
      />
      <label class="file">
        Import a PGN
        <input type="file" onChange={({ currentTarget }) => choose(currentTarget)} />
      </label>
      {!isEmpty && (
        <>
          <Button
            icon={Download}
            label="Export"
            onClick={() => downloadPgn(`${side}-repertoire`, [repertoire.game])}
          />
          <Button
            icon={Trash2}
            label="Drop all"
            onClick={() => dropMoves(repertoire, START_FEN, root.children)}
          />
        </>
      )}
    </div>
  );
}

interface ItemProps {
  title: string;
  text: string;
  onClick(): unknown;
}

function Item({ title, text, onClick }: ItemProps): VNode {
  return (
    <li>
      <button type="button" onClick={onClick}>
        <b>{title}</b> <span class="faint">{text}</span>
      </button>
    </li>
  );
}

/** A list whose rarer items are folded away. */
function Findings({ items, shown, noun }: { items: VNode[]; shown: number; noun: string }): VNode {
  return (
    <>
      <ul class={`findings ${noun}s`}>{items.slice(0, shown)}</ul>
      {items.length > shown && (
        <details>
          <summary>{counted(items.length - shown, `rarer ${noun}`)}</summary>
          <ul class="findings">{items.slice(shown)}</ul>
        </details>
      )}
    </>
  );
}

function CoverageCard({ repertoire }: Props): VNode {
  const coverage = coverageUpTo(repertoire);
  const gaps = (coverage?.gaps ?? [])
    .slice(0, SHOWN.gaps + SHOWN.rarerGaps)
    .map(({ sans, share }) => (
      <Item
        key={`${sans}`}
        title={lineInWords(sans)}
        text={`You have no move here, in ${percent(share)} of games.`}
        onClick={() => explore(repertoire.side, sans)}
      />
    ));
  return (
    <section class="card form" aria-busy={coverage?.isStale ?? true}>
      <h2>Coverage</h2>
      <div class="study-choices">
        <Select label="To move" choice={coveredMove} options={MOVE_OPTIONS} />
        <RatingChoice />
      </div>
      <p class="covered" role="status">
        <b>{coverage ? percent(coverage.share) : '…'}</b> of games stay inside your repertoire to
        move {coveredMove.value}, by a model's estimate.
      </p>
      {coverage && <SharesByMove shares={coverage.shares} />}
      {gaps.length > 0 && <h3>The likeliest gaps</h3>}
      <Findings items={gaps} shown={SHOWN.gaps} noun="gap" />
    </section>
  );
}

function SharesByMove({ shares }: Pick<Coverage, 'shares'>): VNode {
  return (
    <ol class="shares-by-move">
      {MOVES.filter((move) => move <= coveredMove.value).map((move) => (
        <li key={move} style={{ '--share': `${100 * shares[move - 1]}%` }}>
          <span>Move {move}</span> <b>{percent(shares[move - 1])}</b>
        </li>
      ))}
    </ol>
  );
}

/** Goes through the positions, the commonest first, and returns what it has found so far. */
function useAudit(repertoire: Repertoire): { remarks: Remark[]; left: number } {
  const coverage = coverages.value[repertoire.side];
  const elo = studyRating.value;
  const start = { remarks: [] as Remark[], left: repertoire.positions.length };
  const found = useSignal(start);
  useEffect(() => {
    found.value = start;
    if (coverage?.of !== repertoire) return;
    return whileWanted(async (signal) => {
      for (const node of commonestFirst(repertoire.positions, coverage)) {
        const remarks = await remarksOn(repertoire, node, adviser, { elo, signal });
        if (signal.aborted) return;
        found.value = { remarks: [...found.value.remarks, ...remarks], left: found.value.left - 1 };
      }
    });
  }, [repertoire, coverage]);
  return found.value;
}

function Remarks({ repertoire }: Props): VNode {
  const { remarks, left } = useAudit(repertoire);
  const errors = remarks.filter(({ chance }) => chance === undefined);
  const traps = remarks.filter(({ chance }) => chance !== undefined);
  const item = ({ node, verdict, chance }: Remark) => {
    const sans = [...sansTo(node), verdict.san];
    const share = chance === undefined ? '' : `${percent(chance)} of players fall for it. `;
    return (
      <Item
        key={`${sans}`}
        title={lineInWords(sans)}
        text={share + reasonOf(verdict)}
        onClick={() => explore(repertoire.side, sans)}
      />
    );
  };
  return (
    <section class="card form">
      <h2>Errors that you have kept</h2>
      {errors.length === 0 && <p class="faint">{left > 0 ? 'None so far.' : 'None.'}</p>}
      <ul class="findings errors-kept">{errors.map(item)}</ul>
      <h2>Traps for your opponent</h2>
      {traps.length === 0 && (
        <p class="faint">{left > 0 ? 'None so far.' : 'No likely reply loses.'}</p>
      )}
      <Findings items={traps.map(item)} shown={SHOWN.traps} noun="trap" />
      {left > 0 && <p class="faint">The engine has {counted(left, 'position')} left to check…</p>}
    </section>
  );
}

function Departures({ repertoire }: Props): VNode | null {
  const latest = departures.value.filter(({ game }) => game.side === repertoire.side);
  if (latest.length === 0) return null;
  return (
    <section class="card form">
      <h2>Your latest games</h2>
      <ul class="findings">
        {latest.slice(0, SHOWN.games).map((departure) => (
          <Item
            key={departure.game.id}
            title={titleOf(departure.game.tags)}
            text={describeDeparture(repertoire, departure)}
            onClick={() => openSaved(departure.game.id, departure.ply)}
          />
        ))}
      </ul>
    </section>
  );
}

function Tree({ repertoire }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { side, root } = repertoire;
  useLayoutEffect(() => {
    const list = new MoveList(box.current as HTMLElement, {
      onVisit: (node) => explore(side, sansTo(node)),
      wordsOf: ({ text }) => text,
    });
    list.fill(root);
  }, [repertoire]);
  return (
    <section class="card form">
      <h2>Your lines</h2>
      <div class="tree kept-lines" ref={box} />
    </section>
  );
}
