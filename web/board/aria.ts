/**
 * Sets `role` and the `aria-` attributes, and removes those that are undefined. Firefox has had
 * properties for them only since version 119.
 */
export function setAria(element: Element, values: Record<string, string | undefined>): void {
  for (const [key, value] of Object.entries(values)) {
    const name = key === 'role' ? key : `aria-${key}`;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
