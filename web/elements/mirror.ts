// Properties that mirror attributes.

/** Writes a property into its attribute. */
export function reflect(element: Element, name: string, value: unknown): void {
  if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

const READERS = {
  flag: (text: string | null) => text !== null,
  text: (text: string | null) => text || undefined,
  number: (text: string | null) => (text ? Number(text) : undefined),
};

/** Gives a tag's class a property for each of these attributes. */
export function mirror(
  { prototype }: { prototype: Element },
  kinds: Record<string, keyof typeof READERS>,
): void {
  for (const [name, kind] of Object.entries(kinds)) {
    Object.defineProperty(prototype, name, {
      get(this: Element) {
        return READERS[kind](this.getAttribute(name));
      },
      set(this: Element, value: unknown) {
        // A framework may pass an empty string for true.
        if (kind === 'flag') this.toggleAttribute(name, value === '' || Boolean(value));
        else reflect(this, name, value);
      },
    });
  }
}
