import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replaceTable } from './tables.js';

const SPEED = `<!-- figures: speed -->

| What   | Nodes |
| ------ | ----- |
| Wasm   | 1     |
| Native | 2     |

Measured on an abacus.
`;
const PAGE = `# Figures

<!-- figures: speed-up -->

| What   | Nodes |
| ------ | ----- |
| Native | 3     |

${SPEED}
Some prose.
`;
const head = ['What', 'Nodes'];

test('a table and its processor are replaced in aligned columns, and nothing else is', () => {
  const rows = [['Two threads', '−1 ± ½']];
  const expected = `<!-- figures: speed -->

| What        | Nodes  |
| ----------- | ------ |
| Two threads | −1 ± ½ |

Measured on Zen 5.
`;
  assert.equal(
    replaceTable(PAGE, { name: 'speed', head, rows, processor: 'Zen 5' }),
    PAGE.replace(SPEED, expected),
  );
});

test('with keys, a row takes the place of its old self, and a new one goes last', () => {
  const rows = [
    ['Arm', 8],
    ['Wasm', 9],
  ];
  const expected = `<!-- figures: speed -->

| What   | Nodes |
| ------ | ----- |
| Wasm   | 9     |
| Native | 2     |
| Arm    | 8     |
`;
  assert.equal(
    replaceTable(PAGE, { name: 'speed', head, rows, keys: 1 }),
    PAGE.replace(SPEED, expected),
  );
});

test('a table that the page does not mark is an error', () => {
  assert.throws(() => replaceTable(PAGE, { name: 'size', head, rows: [] }), /marked size/);
});
