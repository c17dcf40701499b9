const utf8 = new TextEncoder();
const TWO_TO_32 = 2 ** 32;
/** FNV's prime is this number plus 2 to the 40th. */
const PRIME_LOW = 0x1b3;

/**
 * The 64-bit FNV-1a hash, on which stored ids depend. `crypto.subtle` is missing from a page that is
 * served over plain HTTP. It works in two halves, because BigInt is many times slower.
 */
export function fnv1a(text: string): string {
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  const bytes = /^[ -~\n]*$/.test(text) ? undefined : utf8.encode(text);
  const { length } = bytes ?? text;
  for (let index = 0; index < length; index++) {
    low = (low ^ (bytes ? bytes[index] : text.charCodeAt(index))) >>> 0;
    const product = low * PRIME_LOW;
    high = (Math.imul(high, PRIME_LOW) + (low << 8) + Math.floor(product / TWO_TO_32)) >>> 0;
    low = product >>> 0;
  }
  return ((BigInt(high) << 32n) | BigInt(low)).toString(36);
}

/** A short hash of the pieces and the side to move. Stored entries hold it. */
export const positionHash = (fen: string): string => fnv1a(fen.split(' ', 2).join(' ')).slice(-7);

/** What makes two positions the same by the rules: the pieces, the turn, castling and en passant. */
export const positionKey = (fen: string): string => fen.split(' ', 4).join(' ');

export const KEY_HASH_LENGTH = 7;

/** A short hash of `positionKey`. Stored entries hold it. */
export const keyHash = (fen: string): string => fnv1a(positionKey(fen)).slice(-KEY_HASH_LENGTH);
