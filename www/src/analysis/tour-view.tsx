import type { BoardView } from 'crosier/board';
import { arrowsOf, badgeOn, classOf, knownTag, type MoveNode, opponent } from 'crosier/game';
import type { Side } from 'crosier/rules';
import { ArrowRight, Lightbulb, Play, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import './review.css';
import { startOf } from '../app/explanation.js';
import { go } from '../app/tab.js';
import { capitalised } from '../app/words.js';
import { onEngineFailure, type Solver, SolverBoard } from '../solver/index.js';
import { settings } from '../storage/settings.js';
import { Button, IconButton } from '../ui/buttons.js';
import { TypedMove } from '../ui/typed-move.js';
import { MoveJudgement } from './class-badge.js';
import { userIn } from './findability.js';
import { Graph } from './graph.js';
import { MomentLabel, nameOf } from './moment-label.js';
import { asks, errorMoments, type Moment } from './moments.js';
import type { Study } from './study.js';
import type { Tour } from './tour.js';
import { promptOf } from './tour-wording.js';
import { startTour, touring } from './touring.js';
import { Verdict } from './verdict.js';

export function TourView(): VNode | null {
  const table = useRef<HTMLDivElement>(null);
  const moment = touring.value?.tour.moment.value;
  useEffect(() => {
    table.current?.scrollIntoView({ block: 'nearest' });
    // The graph follows the tour, and so does the review when the user goes back to it.
    if (moment && touring.value) touring.value.study.cursor.value = moment.node;
  }, [moment]);
  if (!touring.value) return null;
  const { tour, route, side, study } = touring.value;
  const solver = tour.solver.value;
  const review = study.review.value;
  const isStory = route === 'story';
  return (
    <div class="table tour" ref={table}>
      <div class="stage">
        <Player study={study} side={opponent(side)} />
        <SolverBoard solver={solver} view={{ orientation: side, ...marksOf(solver, moment) }} />
        <Player study={study} side={side} />
      </div>
      <div class="panel form">
        <div class="tour-head">
          <h2>
            {isStory ? 'Key moments' : 'Retry your mistakes'}{' '}
            <span class="faint">
              {moment && `${tour.index.value + 1} of ${tour.moments.length}`}
            </span>
          </h2>
          {isStory && <Steps tour={tour} study={study} />}
          {moment && (
            <IconButton icon={X} label="Back to the review" onClick={() => go('analyse')} />
          )}
        </div>
        {moment ? (
          <Stop tour={tour} moment={moment} study={study} />
        ) : (
          <Ending tour={tour} study={study} side={isStory ? side : undefined} />
        )}
        {review && (
          <div class="tour-graph" inert>
            <Graph study={study} review={review} />
          </div>
        )}
      </div>
    </div>
  );
}

/** The badge of the game's move wherever that move shows, and the arrows of its reason once that is told. */
function marksOf(solver: Solver, moment?: Moment): Partial<BoardView> {
  if (!moment) return {};
  const { task, node, judged } = moment;
  const { explanation } = judged;
  const { fen } = solver.shown;
  const badges = [badgeOn(node.move, classOf(judged))];
  const isTold = solver.isOver && task !== 'leadIn';
  const arrows = isTold && explanation && fen === startOf(explanation, node).fen;
  const isAsked = task === 'improve' && !solver.isOver && fen === (node.parent as MoveNode).fen;
  return {
    ...((fen === node.fen || isAsked) && { badges }),
    ...(arrows && { arrows: arrowsOf(explanation) }),
  };
}

function Player({ study, side }: { study: Study; side: Side }): VNode {
  const colour = capitalised(side);
  const accuracy = study.review.value?.accuracy[side];
  return (
    <div class="player">
      <strong>{nameOf(study.tags, side)}</strong>
      <span class="faint">{knownTag(study.tags[`${colour}Elo`])}</span>
      {accuracy != null && <span class="faint end">{Math.round(accuracy)}% accuracy</span>}
    </div>
  );
}

function Steps({ tour, study }: { tour: Tour; study: Study }): VNode {
  return (
    <div class="steps">
      {tour.moments.map(({ node, judged }, index) => (
        <button
          type="button"
          key={node}
          aria-current={index === tour.index.value}
          onClick={() => tour.visit(index)}
        >
          <MomentLabel node={node} judged={judged} tags={study.tags} />
        </button>
      ))}
    </div>
  );
}

function Stop({ tour, moment, study }: { tour: Tour; moment: Moment; study: Study }): VNode {
  const { task, node, judged } = moment;
  const solver = tour.solver.value;
  const { text, tone } = promptOf(moment, solver, userIn(study.tags, settings.myNames.value));
  const isTold = solver.isOver && task !== 'leadIn';
  const isChecking = solver.state.value === 'checking';
  return (
    <>
      <div class="telling" role="status">
        {text && <p class={`status ${tone ?? ''}`}>{text}</p>}
        {isTold && (
          <p class="told">
            <span class="faint">In the game</span> <MoveJudgement node={node} judged={judged} />{' '}
            <Verdict study={study} node={node} judged={judged} />
          </p>
        )}
      </div>
      <div class="actions">
        {isTold && !!judged.explanation?.line.length && (
          <Button key="reason" icon={Play} label="Show me" onClick={() => tour.playReason()} />
        )}
        {!solver.isOver && (
          <>
            {solver.miss.value ? (
              <Button label="Show me why" onClick={() => solver.playBack()} />
            ) : (
              <Button
                icon={Lightbulb}
                label="Hint"
                disabled={isChecking}
                onClick={() => solver.showHint().catch(onEngineFailure)}
              />
            )}
            <Button
              label="Show the answer"
              disabled={isChecking}
              onClick={() => solver.showAnswer().catch(onEngineFailure)}
            />
          </>
        )}
        <Button
          key="next"
          icon={solver.isOver ? ArrowRight : undefined}
          label="Next"
          isPrimary={solver.isOver}
          disabled={isChecking}
          onClick={() => tour.next()}
        />
      </div>
      <TypedMove onMove={(move) => solver.try(move)} />
    </>
  );
}

/** `side` is given after the key moments, from which the way leads on to that side's other errors. */
function Ending({ tour, study, side }: { tour: Tour; study: Study; side?: Side }): VNode {
  const asked = tour.moments.filter(asks).length;
  const hasMore =
    side && errorMoments(study, side).some(({ node }) => !study.keyMoves.value.includes(node));
  return (
    <>
      <div class="telling" role="status">
        <p class="status">
          You solved {tour.solved.value.length} of {asked}.
        </p>
        {side && <p class="told">{study.review.value?.summary}</p>}
      </div>
      <div class="actions">
        {hasMore && <Button label="Retry all mistakes" onClick={() => startTour(side)} />}
        <Button label="Back to the review" isPrimary onClick={() => go('analyse')} />
      </div>
    </>
  );
}
