import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

interface SearchBoxProps {
  label: string;
  placeholder: string;
  query: Signal<string>;
  /** How many pages of results are shown. A new search starts at one. */
  pages: Signal<number>;
}

export function SearchBox({ label, placeholder, query, pages }: SearchBoxProps): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      value={query}
      placeholder={placeholder}
      onInput={({ currentTarget }) => {
        query.value = currentTarget.value;
        pages.value = 1;
      }}
    />
  );
}
