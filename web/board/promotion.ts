import { pieceName } from '../game/words.js';
import { pieceIcon } from './pieces.js';

const KEY_STEPS: Record<string, number> = { Tab: 1, ArrowRight: 1, ArrowLeft: -1 };

/** Asks which piece a pawn becomes. `onClose` gets its letter, or nothing if the move is called off. */
export function promotionPicker(color: string, onClose: (role?: string) => void): HTMLElement {
  const picker = document.createElement('div');
  picker.className = 'promotion';
  picker.part.add('promotion');
  picker.setAttribute('role', 'dialog');
  picker.setAttribute('aria-label', 'Promote to');
  for (const role of 'qrbn') {
    const button = document.createElement('button');
    button.value = role;
    button.setAttribute('aria-label', pieceName(color + role));
    button.append(pieceIcon(color + role));
    picker.append(button);
  }
  // The tap that asked for the promotion ends in a click here, which is no answer.
  let isPressed = false;
  picker.onpointerdown = () => {
    isPressed = true;
  };
  picker.onclick = ({ target, detail }) => {
    if (isPressed || detail === 0) onClose((target as Element).closest('button')?.value);
  };
  picker.onkeydown = (event) => {
    if (event.key === 'Escape') {
      // The key is spent, or a dialog around the board would close too.
      event.preventDefault();
      event.stopPropagation();
      onClose();
    }
    const step = event.key === 'Tab' && event.shiftKey ? -1 : KEY_STEPS[event.key];
    if (!step) return;
    // The focus goes round, since the move waits for an answer.
    event.preventDefault();
    const buttons = [...picker.querySelectorAll('button')];
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    buttons.at((index + step) % buttons.length)?.focus();
  };
  return picker;
}
