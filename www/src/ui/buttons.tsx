import { useSignal } from '@preact/signals';
import { Check, Copy, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { report } from '../app/notices.js';
import { useLostFocus } from './focus.js';

const COPIED_MS = 1500;

interface ButtonProps {
  icon?: LucideIcon;
  label: string;
  disabled?: boolean;
  isPrimary?: boolean;
  /** A double click presses it once. */
  'data-once'?: boolean;
  onClick(): unknown;
}

export function Button({ icon: Icon, label, isPrimary, ...rest }: ButtonProps): VNode {
  const button = useLostFocus<HTMLButtonElement>(isPrimary === true);
  return (
    <button type="button" ref={button} class={isPrimary ? 'primary' : 'button'} {...rest}>
      {Icon && <Icon size={18} />}
      {label}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: ButtonProps & { icon: LucideIcon }): VNode {
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      <Icon size={20} />
    </button>
  );
}

export function CopyButton({ name, text }: { name: string; text: string }): VNode {
  const isCopied = useSignal(false);
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    isCopied.value = true;
    setTimeout(() => {
      isCopied.value = false;
    }, COPIED_MS);
  };
  return (
    <IconButton
      icon={isCopied.value ? Check : Copy}
      label={`Copy ${name}`}
      disabled={!text}
      onClick={() => copy().catch(report('It cannot be copied, so select it instead'))}
    />
  );
}
