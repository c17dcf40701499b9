import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { refutationOf } from 'crosier/analysis';
import { loadLanguage } from 'crosier/messages';
import { loadRules } from 'crosier/rules';

const [engine, rules] = [await createEngine(), await loadRules()];
after(() => engine.terminate());

async function refute(position, move, tag, changes) {
  const judged = await engine.judgeMove({ ...position, move, nodes: 20_000 });
  const tried = { position, judged: { ...judged, ...changes }, best: judged.best.score };
  return { judged, text: refutationOf(rules, tried, await loadLanguage(tag)).text };
}

test('no wrong try is told the better move, in any language', async () => {
  const position = { moves: ['e4', 'e5', 'Nf3', 'Nc6', 'Bc4', 'Nf6', 'Ng5'] };
  let named = 0;
  for (const tag of ['en', 'de', 'es', 'fr']) {
    for (const move of ['Ke7', 'h6', 'Nb8', 'Ng8', 'a6', 'Qe7']) {
      const { judged, text } = await refute(position, move, tag);
      const [best] = judged.best.pvSan;
      named += judged.explanation?.text.includes(best) ?? 0;
      assert.match(text, /^[^{[]+\.$/);
      assert.ok(!text.split(/[\s,.;:]+/).includes((await loadLanguage(tag)).move(best)), text);
    }
  }
  assert.ok(named > 0);
});

test('a try whose reason is what it misses is told what it loses instead', async () => {
  const position = { fen: '6k1/5ppp/2p5/8/8/8/5PPP/3Q2K1 w - - 0 1' };
  const told = async (tag) =>
    (await refute(position, 'Qd5', tag, { explanation: { kind: 'missed' } })).text;
  assert.equal(await told('en'), 'After cxd5 you lose the queen.');
  assert.equal(await told('de'), 'Nach cxd5 verlierst du eine Dame.');
});
