import type { VNode } from 'preact';
import type { Study } from './study.js';

/** The PGN tags that can be edited, each with its label. */
const FIELDS = { Event: 'Title', White: "White's name", Black: "Black's name" };

export function Names({ study }: { study: Study }): VNode {
  return (
    <details class="names">
      <summary>Title and names</summary>
      <div class="form">
        {Object.entries(FIELDS).map(([tag, label]) => (
          <label class="field" key={tag}>
            <span>{label}</span>
            <input
              type="text"
              maxLength={255}
              value={study.tags[tag] === '?' ? '' : (study.tags[tag] ?? '')}
              onInput={({ currentTarget }) => study.setTag(tag, currentTarget.value)}
            />
          </label>
        ))}
      </div>
    </details>
  );
}
