/**
 * The lines of a stream, some at a time, so that a file of any size will do. Throws at a line of
 * more than `maxLength` characters.
 */
export async function* textLinesOf(
  bytes: ReadableStream<BufferSource>,
  encoding: string,
  maxLength = Infinity,
): AsyncGenerator<string[]> {
  const reader = bytes.pipeThrough(new TextDecoderStream(encoding)).getReader();
  let rest = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const lines = next.value.split('\n');
    lines[0] = rest + lines[0];
    if (lines[0].length > maxLength) throw new RangeError('a line is too long');
    rest = lines.pop() as string;
    yield lines;
  }
  if (rest) yield [rest];
}
