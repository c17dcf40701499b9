import type { Tags } from 'crosier/rules';
import type { ComponentChildren, VNode } from 'preact';
import { knownTag, titleOf } from '../../model/words.js';

interface Props {
  tags: Tags;
  /** By default, the event and the date. */
  details?: string[];
  problem?: string;
  onOpen(): void;
  children?: ComponentChildren;
}

export function GameRow({ tags, details, problem, onOpen, children }: Props): VNode {
  const facts = details ?? [tags.Event, tags.Date, tags.ECO].map(knownTag);
  return (
    <li class="game">
      <button type="button" onClick={onOpen}>
        <strong>{titleOf(tags)}</strong>
        <span class="result">
          {tags.Result === '*' ? '' : tags.Result?.replace('1/2-1/2', '½-½')}
        </span>
        <span class={problem ? 'problem' : 'faint'}>
          {problem ?? facts.filter(Boolean).join(' · ')}
        </span>
      </button>
      {children}
    </li>
  );
}
