import { knownTag, titleOf } from 'crosier/game';
import type { Tags } from 'crosier/rules';
import type { ComponentChildren, VNode } from 'preact';
import type { Outcome } from './my-games.js';

interface Props {
  id?: string;
  tags: Tags;
  /** The facts under the title. By default they are the event, the date and the ECO code. */
  details?: (string | undefined)[];
  problem?: string;
  /** The result for the user, if they played the game. */
  outcome?: Outcome;
  /** It is left out for a game in the bin, which cannot be opened. */
  onOpen?(): void;
  children?: ComponentChildren;
}

export const MOMENT = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' });

/** Lichess may give only a `UTCDate`. */
const dateOf = (tags: Tags) => knownTag(tags.Date) || knownTag(tags.UTCDate);

export function GameRow({ id, tags, details, problem, outcome, onOpen, children }: Props): VNode {
  const facts = details ?? [knownTag(tags.Event), dateOf(tags), knownTag(tags.ECO)];
  const label = (
    <>
      <strong>{titleOf(tags)}</strong>
      <span class={`result ${outcome ?? ''}`}>
        {tags.Result === '*' ? '' : tags.Result?.replace('1/2-1/2', '½-½')}
        {outcome && <span class="spoken">, you {outcome === 'drawn' ? 'drew' : outcome}</span>}
      </span>
      <span class={problem ? 'problem' : 'faint'}>
        {problem ?? facts.filter(Boolean).join(' · ')}
      </span>
    </>
  );
  return (
    <li class="game">
      {onOpen ? (
        <button type="button" id={id} onClick={onOpen}>
          {label}
        </button>
      ) : (
        <div id={id}>{label}</div>
      )}
      {children}
    </li>
  );
}
