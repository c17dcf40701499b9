const utf8 = new TextEncoder();

/** Stored ids depend on it. `crypto.subtle` is missing from a page that is served over plain HTTP. */
export function fnv1a(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of utf8.encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
