// The tags in other languages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLanguage } from 'crosier/messages';
import { drag } from '../support/browser.js';
import { pageOf, readyPage } from '../support/tags.js';

const MATE = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#';
const TAGS = `
  <crosier-board id="diagram" readonly fen="8/8/8/3N4/8/8/8/8"></crosier-board>
  <crosier-board id="faulty" fen="8/8/9"></crosier-board>
  <crosier-board id="timed" clock="30" opponent="person" evaluation fen="r3k3/6P1/8/8/8/8/8/4K2R w Kq"></crosier-board>
  <crosier-game id="editor" editable lines="2" evaluation>[White "Ann"] 1. Nf3 d5 (1... Nf6 {Crosier: mistake. Nf6 is slow.}) (1... c5)</crosier-game>
  <crosier-game id="lesson" lesson ply="6">${MATE} {[%ask]}</crosier-game>
  <crosier-game id="reviewed" review>${MATE}</crosier-game>
  <crosier-puzzle id="puzzle" fen="5r1k/6pp/7N/8/8/1Q6/8/6K1 w" solution="Qg8+ Rxg8 Nf7#"></crosier-puzzle>`;

/** Collects in `said` all that any tag shows or speaks, from now on. */
function listen() {
  window.said = new Set();
  const names = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder'];
  const look = (root) => {
    for (const element of root.querySelectorAll('*')) {
      for (const name of names) said.add(element.getAttribute(name) ?? '');
      for (const node of element.childNodes) if (node instanceof Text) said.add(node.data);
      if (element.shadowRoot) watch(element.shadowRoot);
    }
  };
  const watched = new Set();
  function watch(root) {
    if (watched.has(root)) return;
    watched.add(root);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => look(root)).observe(root, everything);
    look(root);
  }
  for (const { shadowRoot } of document.body.children) if (shadowRoot) watch(shadowRoot);
}

/** Uses every tag, and returns all that they said. */
async function tour(lang) {
  const page = await readyPage(TAGS, { lang });
  const language = await loadLanguage(lang);
  const on = (id) => {
    const tag = Object.assign(page.locator(`#${id}`), { mouse: page.mouse });
    tag.push = (key) =>
      tag
        .getByRole('button', { name: language.say(key), exact: true })
        .first()
        .click();
    return tag;
  };
  const [timed, editor, lesson, reviewed, puzzle] = [
    'timed',
    'editor',
    'lesson',
    'reviewed',
    'puzzle',
  ].map(on);
  await page.evaluate(listen);
  await reviewed.push('nextError');
  for (const key of ['lastMove', 'firstMove', 'nextMove']) await reviewed.push(key);

  await drag(timed, 'g7', 'g8');
  await timed.locator('.promotion button').first().click();
  await timed.evaluate((tag) => [tag.undo(), tag.play('O-O'), tag.play('O-O-O')]);
  for (const key of ['resign', 'confirmResign', 'review']) await timed.push(key);
  await timed.locator('.accuracy:not(:empty)').waitFor();

  await editor.locator('.line').first().waitFor();
  await editor.locator('.variation .move').first().click();
  for (const key of ['delete', 'firstMove']) await editor.push(key);

  await drag(lesson, 'h5', 'h7');
  await lesson.locator('.badges span').waitFor();
  for (const key of ['tryAgain', 'hint', 'hint']) await lesson.push(key);
  await drag(lesson, 'h5', 'f7');

  await drag(puzzle, 'b3', 'b8');
  for (const key of ['hint', 'hint']) await puzzle.push(key);
  await drag(puzzle, 'b3', 'g8');
  await puzzle.locator('.movable').first().waitFor();
  await drag(puzzle, 'h6', 'f7');
  const said = await page.evaluate(() => [...said]);
  assert.deepEqual(page.errors, []);
  await page.close();
  return said;
}

const wordsIn = (texts) =>
  new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu),
  );
const ENGLISH_MOVE = /\b[QBN][a-h]?x?[a-h][1-8]/;

test('no tag shows or speaks a word that is not of its language', async (t) => {
  for (const lang of ['de', 'es', 'fr']) {
    const said = await tour(lang);
    const templates = Object.values((await loadLanguage(lang)).messages);
    // The conjunctions come from Intl, and the name from the PGN.
    const known = wordsIn([...templates.map((each) => each.replace(/{.*?}/g, ' ')), 'und et Ann']);
    const words = [...wordsIn(said)];
    t.diagnostic(`${lang}: ${said.length} texts, ${words.length} words`);
    assert.ok(words.length > 120);
    assert.deepEqual(
      words.filter((word) => !known.has(word)),
      [],
      lang,
    );
    assert.deepEqual(
      said.filter((text) => ENGLISH_MOVE.test(text) || /[{}[\]]/.test(text)),
      [],
    );
  }
});

test('the nearest lang decides, also when it changes, and only that language is loaded', async () => {
  const page = await readyPage(
    '<div lang="de-AT"><crosier-game ply="1">1. Nf3</crosier-game></div>',
    { lang: 'fr' },
  );
  const shows = (text) => page.locator('.move', { hasText: text }).waitFor();
  assert.equal(await page.locator('.move').textContent(), '1. Sf3');
  assert.deepEqual(
    page.loaded.flatMap((name) => name.match(/\/(de|es|fr|en)-(review)?/)?.[0] ?? []),
    ['/de-'],
  );
  await page.evaluate(() => tag.parentElement.removeAttribute('lang'));
  await shows('Cf3');
  await page.getByRole('img', { name: 'cavalier f3' }).waitFor();
  await page.evaluate(() => tag.toggleAttribute('figurines'));
  await shows('♘f3');
  await page.evaluate(
    () => Object.assign(tag, { figurines: false, lang: 'no such language' }) && 0,
  );
  await shows('Nf3');
  assert.match(await page.evaluate(() => tag.pgn), /1\. Nf3/);
});

test('a page changes one message, which stays text, and a plain board follows lang too', async () => {
  const page = await readyPage(
    '<crosier-puzzle solution="e4"></crosier-puzzle><div id="host"></div>',
    { lang: 'de' },
  );
  await page.evaluate(async () => {
    (await import('/crosier/element.js')).setMessages('de', { hint: '<b>Hilfe</b>' });
    (await import('/crosier/board.js')).createBoard(host).show({ fen: '8/8/8/8/8/8/8/N7' });
  });
  await page.getByRole('button', { name: '<b>Hilfe</b>' }).waitFor();
  await page.getByText('Weiß am Zug.').waitFor();
  await page.locator('#host').getByLabel('a1, weißer Springer').waitFor();
});

test('a language that cannot be loaded is reported once, and English serves', async () => {
  const page = await pageOf(
    '<script type="module" src="/crosier/element.js"></script><crosier-puzzle solution="e4"></crosier-puzzle>',
    { lang: 'de', prepare: (fresh) => fresh.route('**/de-*.js', (route) => route.abort()) },
  );
  await page.getByText('White to move.').waitFor();
  await drag(page, 'e2', 'e4');
  assert.deepEqual(await page.hears(2), ['error load-failed', 'solved e4']);
});
