import './dialog.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons.js';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal card, which is a sheet at the bottom of a phone. Escape and a press beside it close it. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.onclick = ({ target }) => {
      if (target === element) close();
    };
    element.showModal();
  }, []);
  return (
    <dialog class="dialog" ref={dialog} aria-label={title} onClose={onClose}>
      <div class="form">
        <div class="row spread">
          <h2 class="title">{title}</h2>
          <IconButton icon={X} label="Close" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
