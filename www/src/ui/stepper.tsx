import { stepOfKey, stepperButtons } from 'crosier/widgets';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  onStep(plies: number): void;
  onFlip(): void;
}

/** Steps through a game, by its buttons or by keys. */
export function Stepper(props: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const step = (plies: number) => latest.current.onStep(plies);
    const flip = () => latest.current.onFlip();
    box.current?.append(...stepperButtons(step, flip));
    const onKey = (event: KeyboardEvent) => {
      const usesKeys = (event.target as Element).matches?.(
        'input:not([type=checkbox]), textarea, select, .board',
      );
      if (usesKeys || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === 'f') flip();
      const plies = stepOfKey(event);
      if (!plies) return;
      event.preventDefault();
      step(plies);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return <div class="stepper" ref={box} />;
}
