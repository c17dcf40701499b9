import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../../../tests/support/findings.js';
import { annsGames, HUNG } from '../../../tests/support/my-games.js';
import { readCase } from '../../../tests/support/programs.js';
import { studyOf } from '../../../tests/support/studies.js';
import { Analyst } from '../analysis/analyst.ts';
import { dateOf, entryOf } from './entry.ts';

test('a date is read as files give it', () => {
  for (const [tags, expected] of [
    [
      { UTCDate: '2024.03.01', UTCTime: '23:04:05', Date: '2024.03.02' },
      Date.parse('2024-03-01T23:04:05Z'),
    ],
    [{ Date: '2024.03.02' }, Date.parse('2024-03-02T12:00')],
    [{ Date: '2024-3-2', UTCDate: '????.??.??' }, Date.parse('2024-03-02T12:00')],
    [{ Date: '1972.??.??' }, Date.parse('1972-01-01T12:00')],
    [{ Date: '????.??.??' }, undefined],
    [{ Date: '02.03.24' }, undefined],
    [{}, undefined],
  ])
    assert.equal(dateOf(tags), expected, JSON.stringify(tags));
});

test('stored entries are those that their games would get today', () => {
  // If this fails, a migration must make the stored entries again, and give the next sample.
  const { games } = readCase('site/storage-5.json').stores;
  const entries = readCase('site/entries-8.json');
  assert.deepEqual(JSON.parse(JSON.stringify(games.map(entryOf))), entries);
});

test('a review of an earlier release is made again, and a new one is not', async () => {
  const study = await studyOf(annsGames(HUNG[0]));
  const needsReview = (content) => entryOf({ id: 'a', savedAt: 0, content }).needsReview;
  assert.equal(needsReview(study.stored), true);
  await new Analyst(study, engine).review();
  const content = structuredClone(study.stored);
  assert.equal(needsReview(content), false);
  for (const { content: old } of readCase('site/storage-4.json').stores.games)
    assert.equal(needsReview(old), true);
});

test("a review of moves that were never played gives no player's accuracy", async () => {
  const study = await studyOf('1. e4 (1. d4) 1-0');
  study.play('d4');
  study.promoteVariation();
  const accuracyAfter = (san) => {
    const review = { accuracy: { white: 90 }, moves: [{ san, judgement: 'good' }] };
    return entryOf({ id: 'a', content: { ...study.stored, review } }).accuracy;
  };
  assert.deepEqual(['d4', 'e4'].map(accuracyAfter), [undefined, { white: 90 }]);
});
