import { pieceIcon, pieceName } from './pieces.js';

/** Asks which piece a pawn becomes. `onClose` gets its letter, or nothing if the move is called off. */
export function promotionPicker(color: string, onClose: (role?: string) => void): HTMLElement {
  const picker = document.createElement('div');
  picker.className = 'promotion';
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
  picker.onkeydown = ({ key }) => key === 'Escape' && onClose();
  return picker;
}
