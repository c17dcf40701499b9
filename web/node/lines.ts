const NEWLINE = 10;
const CARRIAGE_RETURN = 13;
/** This is just past the engine's limit, so that the engine can tell that a line is too long. */
const MAX_KEPT_BYTES = 2 ** 20 + 2;

/** Splits a stream into lines. They stay bytes, so that the engine can refuse invalid UTF-8. */
export async function* lines(stream: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  const line = new Uint8Array(MAX_KEPT_BYTES);
  let length = 0;
  const take = () => {
    const end = line[length - 1] === CARRIAGE_RETURN ? length - 1 : length;
    length = 0;
    return line.slice(0, end);
  };
  for await (const chunk of stream) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      length += chunk.copy(line, length, start, end);
      if (newline >= 0) yield take();
      start = end + 1;
    }
  }
  if (length > 0) yield take();
}
