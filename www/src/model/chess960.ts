/** One of the 960 starts, by its usual number. The standard one is 518. */
export function chess960Start(number: number): string {
  const rank = Array<string>(8).fill('');
  let rest = number;
  const digit = (base: number) => {
    const value = rest % base;
    rest = Math.floor(rest / base);
    return value;
  };
  const emptyFiles = () => [...rank.keys()].filter((file) => !rank[file]);

  rank[2 * digit(4) + 1] = 'b';
  rank[2 * digit(4)] = 'b';
  rank[emptyFiles()[digit(6)]] = 'q';
  const pairs = emptyFiles().flatMap((left, index, files) =>
    files.slice(index + 1).map((right) => [left, right]),
  );
  for (const file of pairs[digit(10)]) rank[file] = 'n';
  for (const [index, file] of emptyFiles().entries()) rank[file] = 'rkr'[index];
  const black = rank.join('');
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}
