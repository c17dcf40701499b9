import { ArrowUpDown, ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from './buttons.js';

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

interface Props {
  onStep(plies: number): void;
  onFlip(): void;
}

/** Steps through a game, by its buttons or by keys. */
export function Stepper({ onStep, onFlip }: Props): VNode {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const usesKeys = (event.target as Element).matches?.(
        'input:not([type=checkbox]), textarea, select, .board',
      );
      if (usesKeys || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === 'f') onFlip();
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      onStep(KEY_STEPS[event.key]);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <div class="stepper">
      <IconButton icon={ChevronsLeft} label="First move" onClick={() => onStep(-Infinity)} />
      <IconButton icon={ChevronLeft} label="Previous move" onClick={() => onStep(-1)} />
      <IconButton icon={ChevronRight} label="Next move" onClick={() => onStep(1)} />
      <IconButton icon={ChevronsRight} label="Last move" onClick={() => onStep(Infinity)} />
      <IconButton icon={ArrowUpDown} label="Flip the board" onClick={onFlip} />
    </div>
  );
}
