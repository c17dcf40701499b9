import { pieceName } from '../game/words.js';
import type { Language } from '../messages/language.js';
import type { PieceSet } from './piece-set.js';

const KEY_STEPS: Record<string, number> = { Tab: 1, ArrowRight: 1, ArrowLeft: -1 };

/** Asks which piece a pawn becomes. `onClose` gets its letter, or nothing if the move is called off. */
export function promotionPicker(
  color: string,
  set: PieceSet,
  language: Language,
  onClose: (role?: string) => void,
): HTMLElement {
  const picker = document.createElement('div');
  picker.className = 'promotion';
  picker.part.add('promotion');
  picker.setAttribute('role', 'dialog');
  picker.setAttribute('aria-label', language.say('promoteTo'));
  for (const role of 'qrbn') {
    const button = document.createElement('button');
    button.value = role;
    button.setAttribute('aria-label', pieceName(color + role, language));
    button.append(set.picture(color + role));
    picker.append(button);
  }
  // The tap that opened the picker ends in a click on it, which must not choose a piece.
  let isPressed = false;
  picker.onpointerdown = () => {
    isPressed = true;
  };
  picker.onclick = ({ target, detail }) => {
    if (isPressed || detail === 0) onClose((target as Element).closest('button')?.value);
  };
  picker.onkeydown = (event) => {
    if (event.key === 'Escape') {
      // Otherwise Escape would also close a dialog around the board.
      event.preventDefault();
      event.stopPropagation();
      onClose();
    }
    const step = event.key === 'Tab' && event.shiftKey ? -1 : KEY_STEPS[event.key];
    if (!step) return;
    // The focus stays inside the picker until a piece is chosen.
    event.preventDefault();
    const buttons = [...picker.querySelectorAll('button')];
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    buttons.at((index + step) % buttons.length)?.focus();
  };
  return picker;
}
