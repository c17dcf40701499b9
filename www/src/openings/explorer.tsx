import { useSignal } from '@preact/signals';
import type { Prediction, ReviewedMove } from 'crosier';
import { ERROR_NAGS, formatScore, glyphOf, type MoveNode, NULL_MOVE } from 'crosier/game';
import type { Move } from 'crosier/rules';
import { BookmarkCheck, BookmarkMinus, BookmarkPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import './openings.css';
import { type Analyst, type Study, userIn } from '../analysis/index.js';
import { keyHash } from '../app/hash.js';
import { positionName } from '../app/openings.js';
import { rules } from '../app/rules.js';
import { capitalised } from '../app/words.js';
import { myGames } from '../library/index.js';
import type { Repertoire } from '../storage/repertoire.js';
import { repertoires } from '../storage/repertoires.js';
import { settings } from '../storage/settings.js';
import { revealBoard } from '../ui/board.js';
import { Button } from '../ui/buttons.js';
import { choiceOf, Segments } from '../ui/fields.js';
import { isError } from './adviser.js';
import { isTrap } from './audit.js';
import { meanLength } from './coverage.js';
import { departureFinder, describeDeparture } from './departure.js';
import { type ListedMove, listMoves } from './explorer-moves.js';
import { scoreOf, tallyMoves } from './my-moves.js';
import { coverageUpTo, percent, RatingChoice, reasonOf, SIDE_OPTIONS } from './parts.js';
import {
  adviser,
  coveredMove,
  dropMoves,
  explore,
  isExploring,
  keepLine,
  studyRating,
  watchCoverage,
  whileWanted,
} from './preparing.js';

/** The chances after this many of the listed moves are asked for at once, so that a click finds them ready. */
const FORESEEN_MOVES = 4;

interface Props {
  study: Study;
  analyst: Analyst;
}

/** What the explorer shows: a node of the study, beside the repertoire of the side at the bottom. */
interface Place {
  node: MoveNode;
  chess960: boolean;
  repertoire: Repertoire;
}

export function Explorer({ study, analyst }: Props): VNode {
  const side = study.bottom.value;
  const repertoire = repertoires.value?.[side];
  const place = repertoire && { node: analyst.shown.value, chess960: study.chess960, repertoire };
  return (
    <>
      <GameDeparture study={study} />
      <details
        class="explorer"
        open={isExploring.value}
        onToggle={({ currentTarget }) => {
          isExploring.value = currentTarget.open;
          revealBoard();
        }}
      >
        <summary>Explorer and repertoire</summary>
        {isExploring.value && place && (
          <div class="exploring">
            <MoveTable {...place} onPlay={(uci) => analyst.play(uci)} />
            {!study.chess960 && <Keeping {...place} />}
            <div class="study-choices">
              <Segments
                label="Your side"
                choice={choiceOf(side, () => study.flip())}
                options={SIDE_OPTIONS}
              />
              <RatingChoice />
            </div>
          </div>
        )}
      </details>
    </>
  );
}

/** In one of the user's games, says where it left their repertoire. */
function GameDeparture({ study }: Pick<Props, 'study'>): VNode | null {
  const side = userIn(study.tags, settings.myNames.value);
  const repertoire = side && !study.chess960 ? repertoires.value?.[side] : undefined;
  const line = useMemo(() => study.playedLine, [study, study.shape.value]);
  const departure = useMemo(
    () => repertoire && departureFinder(repertoire)(line.map(({ fen }) => keyHash(fen))),
    [repertoire, line],
  );
  if (!repertoire || !departure) return null;
  const show = () => {
    study.cursor.value = line[departure.ply + 1] ?? line[departure.ply];
  };
  return (
    <p class="departure">
      <button type="button" class="link" onClick={show}>
        {describeDeparture(repertoire, departure)}
      </button>
    </p>
  );
}

/** The result of the engine's work, for as long as its key stays the same. */
function useAnswer<Answer>(
  key: string,
  ask: (show: (answer: Answer) => void, signal: AbortSignal) => Promise<unknown>,
): Answer | undefined {
  const latest = useSignal<{ key: string; answer: Answer }>();
  const show = (answer: Answer) => {
    latest.value = { key, answer };
  };
  useLayoutEffect(() => whileWanted((signal) => ask(show, signal)), [key]);
  return latest.value?.key === key ? latest.value.answer : undefined;
}

function placeAfter(node: MoveNode, { uci, fen }: Move): Pick<MoveNode, 'fen' | 'position'> {
  const position = (chess960: boolean) => {
    const before = node.position(chess960);
    return { ...before, moves: [...(before.moves ?? []), uci] };
  };
  return { fen, position };
}

function MoveTable({ onPlay, ...place }: Place & { onPlay(uci: string): void }): VNode {
  const { node, chess960, repertoire } = place;
  const { fen } = node;
  const elo = studyRating.value;
  const all = myGames.value;
  const legal = useMemo(() => rules.legalMoves({ fen, chess960 }), [fen, chess960]);
  const tallies = useMemo(
    () => tallyMoves(all?.filter(({ side }) => side === repertoire.side) ?? [], fen, legal),
    [all, repertoire.side, legal],
  );
  const chances = useAnswer<Prediction[]>(`${fen} ${elo}`, async (show, signal) =>
    show(await adviser.chances(node, { elo, chess960, signal })),
  );
  const kept = chess960 ? [] : repertoire.movesAt(fen).map(({ move }) => move.uci);
  const rows = listMoves(legal, chances ?? [], tallies, kept, repertoire.isMine(fen));
  // The searches would keep the chances waiting, so they come after them.
  const listed = chances ? rows.map(({ move }) => move) : [];
  const ucis = listed.map(({ uci }) => uci);
  const verdicts = useAnswer<Map<string, ReviewedMove>>(`${fen} ${ucis}`, async (show, signal) => {
    for (const move of listed.slice(0, FORESEEN_MOVES))
      await adviser.chances(placeAfter(node, move), { elo, chess960, signal });
    const found = new Map<string, ReviewedMove>();
    for (const uci of ucis)
      show(new Map(found.set(uci, await adviser.verdict({ fen, chess960 }, uci, signal))));
  });
  const box = useRef<HTMLDivElement>(null);
  const play = (uci: string) => {
    // The row is about to go, and the keyboard must not lose its place.
    box.current?.focus({ preventScroll: true });
    box.current?.scrollTo(0, 0);
    onPlay(uci);
  };
  return (
    <div>
      <div class="explorer-moves" ref={box} tabIndex={-1} aria-busy={!chances}>
        <table>
          <thead>
            <tr>
              <th scope="col">Move</th>
              <th scope="col">Players</th>
              <th scope="col">Your games</th>
              <th scope="col">Engine</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <MoveRow
                key={row.move.uci}
                {...row}
                {...place}
                verdict={verdicts?.get(row.move.uci)}
                onPlay={play}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p class="faint estimate">The players' chances are a model's estimate.</p>
    </div>
  );
}

interface RowProps extends ListedMove, Place {
  verdict?: ReviewedMove;
  onPlay(uci: string): void;
}

function MoveRow(props: RowProps): VNode {
  const { move, chance, tally, isKept, verdict, node, repertoire } = props;
  const score = tally && scoreOf(tally);
  const nag = verdict && ERROR_NAGS[verdict.judgement];
  const isLosing =
    verdict && !repertoire.isMine(node.fen) && isTrap(repertoire, verdict, chance ?? 0);
  const name = props.chess960 ? undefined : positionName(move.fen);
  return (
    <tr>
      <th scope="row">
        <button type="button" title={name} onClick={() => props.onPlay(move.uci)}>
          <b class={verdict?.judgement}>
            {move.san}
            {nag && glyphOf(nag)}
          </b>
          {isKept && <BookmarkCheck size={15} role="img" aria-label="kept" />}
          {isLosing && <span class="trap">Trap</span>}
          <span class="faint">{name?.split(/[:,] /).at(-1)}</span>
        </button>
      </th>
      <td class="chance" style={{ '--share': `${100 * (chance ?? 0)}%` }}>
        {chance !== undefined && percent(chance)}
      </td>
      <td title={tally && `${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost`}>
        {tally?.games.toLocaleString('en') ?? '–'}
        {score !== undefined && <span class="faint"> · {percent(score)}</span>}
      </td>
      <td>{verdict ? formatScore(verdict.score) : '…'}</td>
    </tr>
  );
}

function Keeping({ node, repertoire }: Place): VNode {
  useEffect(watchCoverage, []);
  const { parent, move, path } = node;
  const isKeepable =
    repertoire.nodeAt(path[0].fen) && path.every((each) => each.move.uci !== NULL_MOVE);
  // A kept move may have been reached by a new order of moves, which is then still to be kept.
  const isKept =
    !!parent && path.slice(1).every((each, ply) => repertoire.has(path[ply].fen, each.move.uci));
  const isJudged = isKept && repertoire.isMine(parent.fen);
  const verdict = useAnswer<ReviewedMove>(
    `${parent?.fen} ${move.uci} ${isJudged}`,
    async (show, signal) => {
      if (isJudged) show(await adviser.verdict({ fen: parent.fen }, move.uci, signal));
    },
  );
  const coverage = coverageUpTo(repertoire);
  const gap = coverage?.gaps[0];
  const name = `${capitalised(repertoire.side)} repertoire`;
  return (
    <>
      <div class="actions">
        <Button
          icon={isKept ? BookmarkMinus : BookmarkPlus}
          label={isKept ? 'Drop this move' : 'Keep this move'}
          isPrimary={!isKept}
          disabled={!parent || !isKeepable}
          data-once
          onClick={() =>
            isKept ? dropMoves(repertoire, parent.fen, [node]) : keepLine(repertoire, node)
          }
        />
        {gap && (
          <Button
            label="Likeliest gap"
            disabled={coverage.isStale}
            onClick={() => explore(repertoire.side, gap.sans)}
          />
        )}
      </div>
      <div class="keeping" role="status">
        {verdict && isError(verdict) && <p class="kept-error">Careful: {reasonOf(verdict)}</p>}
        <p class="faint">
          {repertoire.isEmpty && `Play a line, and keep its last move to begin your ${name}.`}
          {coverage &&
            `Your ${name} lasts ${meanLength(coverage).toFixed(1)} moves on average, and covers ${percent(coverage.share)} of games to move ${coveredMove.value}.`}
        </p>
      </div>
    </>
  );
}
