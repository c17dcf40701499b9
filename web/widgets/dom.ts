import { setAria } from '../board/aria.js';
import { svg } from '../board/svg.js';
import { english, type Language } from '../messages/language.js';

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

/** Gives an element the message with this key as its text, in any language that `translate` sets. */
export function worded<Given extends HTMLElement>(
  element: Given,
  key: string,
  language: Language = english,
): Given {
  element.dataset.text = key;
  setText(element, language.say(key));
  return element;
}

/** Gives an element the message with this key as its name for screen readers, and a button as its tooltip too. */
export function labelled<Given extends HTMLElement>(
  element: Given,
  key: string,
  language: Language = english,
): Given {
  const label = language.say(key);
  element.dataset.label = key;
  setAria(element, { label });
  if (element.matches('button')) element.title = label;
  return element;
}

/** Puts all that is `worded` or `labelled` under a node into a language. */
export function translate(root: ParentNode, language: Language): void {
  for (const element of root.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const { text, label } = element.dataset;
    if (text) worded(element, text, language);
    if (label) labelled(element, label, language);
  }
}

/** Creates a button with the message of this key. With a sign, the message is only its label. */
export function button(key: string, onClick: () => void, sign?: Node): HTMLButtonElement {
  const element = part('button', 'button', sign ?? '');
  element.onclick = onClick;
  return sign ? labelled(element, key) : worded(element, key);
}

/** Creates an icon from the path of its outline, in a square of 24 units. */
export function icon(outline: string): SVGElement {
  const attributes = {
    viewBox: '0 0 24 24',
    width: '22',
    height: '22',
    fill: 'none',
    stroke: 'currentColor',
    'stroke-width': '2',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'aria-hidden': 'true',
  };
  return svg('svg', attributes, svg('path', { d: outline }));
}

/** Sets a text only if it differs, since screen readers repeat a live region that is written again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
