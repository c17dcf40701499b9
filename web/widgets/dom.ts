import { setAria } from '../board/aria.js';

/** Creates an element with `name` as its class, and as its part for the page's `::part()` styles. */
export function part<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = element.part.value = name;
  element.append(...children);
  return element;
}

/** Creates a button. With an icon, the label is only for screen readers and tooltips. */
export function button(label: string, onClick: () => void, icon?: Node): HTMLButtonElement {
  const element = part('button', 'button', icon ?? label);
  element.onclick = onClick;
  if (icon) {
    element.title = label;
    setAria(element, { label });
  }
  return element;
}

/** Sets a text only if it differs, since screen readers repeat a live region that is written again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
