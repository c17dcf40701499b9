import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { GameLoop, MoveTree, startGame } from 'crosier/game';
import { loadRules } from 'crosier/rules';
import { seeded } from '../../tests/support/random.js';

const [rules, engine] = [await loadRules(), await createEngine()];
after(() => engine.terminate());

async function read(pgn) {
  for await (const listed of rules.readPgn(pgn)) return listed.read();
}

test('whatever is done to a tree is still there when its PGN is read again', async () => {
  const random = seeded(3);
  const pick = (items) => items[random(items.length)];
  const all = (node) => [node, ...node.children.flatMap(all)];
  const essence = ({ root }) =>
    all(root).map(({ fen, nags, comment, arrows }) => [fen, nags, comment.isQuestion, arrows]);
  for (let round = 0; round < 20; round++) {
    const tree = new MoveTree(rules);
    for (let step = 0; step < 60; step++) {
      const node = pick(all(tree.root));
      const play = () => tree.play(node, pick(rules.legalMoves({ fen: node.fen })));
      const arrow = { from: 'e2', to: pick(['e2', 'e4']), color: pick(['red', 'blue', 'yellow']) };
      pick([
        play,
        play,
        play,
        () => tree.promote(node),
        () => tree.delete(node),
        () => tree.undoDeletion(),
        () => node.parent && node.toggleNag(pick([1, 2, 14, 16, 146])),
        () => Object.assign(node, { arrows: [arrow] }),
        () => Object.assign(node.comment, { isQuestion: !node.comment.isQuestion }),
      ])();
    }
    assert.deepEqual(
      essence(new MoveTree(rules, await read(rules.writePgn(tree.game)))),
      essence(tree),
    );
  }
});

test("drawing replaces a move's arrows, keeps its other commands, and takes only squares", async () => {
  const tree = new MoveTree(rules, await read('1. e4 { [%emt 0:00:07] [%cal Ga1a2] Best }'));
  const [e4] = tree.root.children;
  e4.arrows = [
    { from: 'd2', to: 'd4', color: 'purple' },
    { from: 'e5', color: 'red' },
  ];
  assert.equal(e4.comment.written, '[%emt 0:00:07] [%csl Re5] [%cal Gd2d4] Best');
  assert.throws(() => Object.assign(e4, { arrows: [{ from: 'e4] }' }] }), { code: 'bad-option' });
});

test("a loop's game is written, reviewed and annotated with its result", async () => {
  const game = startGame(rules, { timeControl: { baseMs: 180_000, incrementMs: 2000 } });
  const loop = new GameLoop({ rules, game });
  for (const move of ['f3', 'e5', 'g4']) loop.play(move);
  loop.end({ result: '0-1', reason: 'resignation' });
  const { tags, moves } = await read(rules.writePgn({ ...loop.game, tags: { White: 'Ann' } }));
  assert.deepEqual([tags.White, tags.Result, tags.TimeControl], ['Ann', '0-1', '180+2']);
  assert.equal(moves[0].clockMs, 180_000);
  assert.equal((await engine.review({ ...loop.game, depth: 4 })).moves[2].judgement, 'blunder');
  assert.match(rules.writePgn(await engine.annotate(loop.game, { depth: 4 })), /g4 \$4.*0-1/s);
});
