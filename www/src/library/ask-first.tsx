import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { job } from '../app/job.js';
import { Button } from '../ui/buttons.js';

interface Props {
  label: string;
  warning: string;
  /** The label of the button that goes ahead. */
  consent: string;
  onConsent(): unknown;
}

/** A button that asks for confirmation before it acts on many games. */
export function AskFirst({ label, warning, consent, onConsent }: Props): VNode {
  const isAsking = useSignal(false);
  const ask = (wanted: boolean) => () => {
    isAsking.value = wanted;
  };
  if (!isAsking.value)
    return (
      <Button key="ask" label={label} disabled={job.value !== undefined} onClick={ask(true)} />
    );
  return (
    <div class="row">
      <span>{warning}</span>
      <Button
        label={consent}
        onClick={() => {
          isAsking.value = false;
          onConsent();
        }}
      />
      <Button label="Keep them" isPrimary onClick={ask(false)} />
    </div>
  );
}
