import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createEngine } from 'crosier';
import { describeScore, formatScore } from 'crosier/game';
import { loadLanguage, setMessages } from 'crosier/messages';
import { loadRules } from 'crosier/rules';
import { seeded } from '../../tests/support/random.js';

const TRANSLATED = ['de', 'es', 'fr'];
/** These forms of terms are those of English grammar. */
const ENGLISH_FORM = /^term\..*\.(you|lost|bare)$/;
/** These are rightly the same as in English. */
const SHARED = ['pieceOn', 'score.mateIn'];

const [english, engine, rules] = [
  await loadLanguage('en'),
  await createEngine(),
  await loadRules(),
];
after(() => engine.terminate());

const namesIn = (template) =>
  [...template.matchAll(/{(\w+)/g)].map(([, name]) => name.toLowerCase());
const required = (template) => namesIn(template.replace(/\[.*?\]/g, ''));

for (const tag of TRANSLATED) {
  test(`${tag} has every message, in its own words, and asks for no value that English lacks`, async (t) => {
    const { messages } = await loadLanguage(tag);
    const keysOf = (all) =>
      Object.keys(all)
        .filter((key) => !ENGLISH_FORM.test(key))
        .sort();
    assert.deepEqual(keysOf(messages), keysOf(english.messages));
    t.diagnostic(`${keysOf(messages).length} messages`);
    for (const key of keysOf(messages)) {
      const [own, source] = [messages[key], english.messages[key]];
      assert.ok(own !== source || SHARED.includes(key) || key === 'announced', key);
      if (key.startsWith('error')) continue;
      assert.deepEqual(
        required(own).filter((name) => !required(source).includes(name)),
        [],
        key,
      );
      // The reason in a PGN is English, so it is left out.
      if (key !== 'storedReason')
        assert.deepEqual(new Set(namesIn(own)), new Set(namesIn(source)), key);
    }
  });
}

test("the English catalogue gives the engine's own sentences, and the others a sentence each", async (t) => {
  const random = seeded(5);
  const others = await Promise.all(TRANSLATED.map(loadLanguage));
  const wordings = new Set();
  for (let round = 0; round < 12; round++) {
    const game = rules.newGame();
    while (game.history.length < 50 && !game.outcome) {
      const legal = game.legalMoves();
      const best = random(4) > 0 && (await engine.bestMove({ ...game, depth: 2 })).move;
      game.play(best || legal[random(legal.length)]);
    }
    const review = await engine.review({ ...game, nodes: 2000 });
    assert.equal(english.summarise({ ...review, summary: '' }), review.summary);
    for (const { params, text } of review.moves.flatMap(({ explanation }) => explanation ?? [])) {
      wordings.add(params.wording);
      assert.equal(english.explain({ params, text: '' }), text);
      for (const other of others) {
        const sentence = other.explain({ params, text: '' });
        assert.match(sentence, /^[^{}[\]]+\.$/);
        assert.doesNotMatch(
          sentence,
          /\b(the|[QBN]x?[a-h][1-8]|pawn|knight|bishop|rook|queen|king)\b/,
        );
      }
    }
  }
  t.diagnostic(`${wordings.size} wordings`);
  assert.ok(wordings.size >= 15);
});

test('scores take the words and the decimal sign of a language', async () => {
  const german = await loadLanguage('de');
  const words = (type, value, language) =>
    `${formatScore({ type, value }, language)} ${describeScore({ type, value }, language)}`;
  assert.equal(words('cp', 29), '+0.29 The position is level');
  assert.equal(words('cp', -175), '−1.75 Black is winning');
  assert.equal(words('cp', 80, german), '+0,80 Weiß steht besser');
  assert.equal(words('mate', -3, german), '−M3 Schwarz setzt in 3 matt');
});

test('an added language has its own plurals, and English for what it lacks', async () => {
  setMessages('pl', { 'alternatives.few': '{count} warianty', alternatives: '{count} wariantów' });
  setMessages('pl', { 'term.white': '{side}{side}', toMove: '{side}!' });
  const polish = await loadLanguage('pl-PL');
  assert.deepEqual(
    [2, 5].map((count) => polish.say('alternatives', { count })),
    ['2 warianty', '5 wariantów'],
  );
  assert.equal(polish.say('findMove', { side: 'white' }), 'Find the move for White.');
  assert.equal(polish.say('toMove', { side: 'white' }), '!');
  assert.equal(
    polish.explain({ params: { wording: 'aLaterOne' }, text: 'As it was.' }),
    'As it was.',
  );
  for (const faulty of [
    ['no tag!', {}],
    ['pl', null],
    ['pl', { hint: 5 }],
    [undefined, {}],
  ])
    assert.throws(() => setMessages(...faulty), { code: 'bad-option' });
});
