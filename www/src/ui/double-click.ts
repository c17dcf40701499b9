// A button's first click may put something else under the pointer, which a double click must not press.

let first: { button: Element; name: string | null } | undefined;
let isStray = false;

const nameOf = (button: Element) => button.getAttribute('aria-label') ?? button.textContent;

function onPress(event: MouseEvent): void {
  const button = (event.target as Element).closest?.('button');
  if (event.detail <= 1) first = button ? { button, name: nameOf(button) } : undefined;
  // Preact may have turned the same element into another button.
  const isRepeat = button && button === first?.button && nameOf(button) === first.name;
  isStray = event.detail > 1 && first !== undefined && (!isRepeat || 'once' in button.dataset);
  if (isStray) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  if (!isStray || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardDoubleClicks(): void {
  addEventListener('mousedown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
