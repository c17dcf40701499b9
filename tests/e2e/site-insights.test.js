// The catalogue, insights and practice, with no page.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { model, seeded, studyOf } from '../support/models.js';
import { annsGames, HUNG, MISSED_MATE } from '../support/my-games.js';
import { readCase } from '../support/programs.js';

const DAY_MS = 86_400_000;
const engine = new model.EngineSource();
after(() => engine.use((running) => running.terminate()));

const cp = (value) => ({ type: 'cp', value });
const entryFor = async (pgn, id = pgn) =>
  model.entryOf({ id, revision: 1, savedAt: 0, content: (await studyOf(pgn)).stored });
const lineOf = (fen, sans, score) => {
  const pvSan = sans.split(' ');
  const pv = pvSan.map(
    (san, ply) => model.rules.play({ fen, moves: pvSan.slice(0, ply) }, san).uci,
  );
  return { score, pv, pvSan };
};

async function findingsFor(pgn, id = 'game') {
  const study = await studyOf(pgn);
  await new model.Analyst(study, engine).review();
  return model.findingsOf(id, study.stored, 'white');
}
const worstOf = async (moves) =>
  (await findingsFor(annsGames(moves))).lapses.sort((a, b) => b.cost - a.cost)[0];

test('ids come from FNV-1a, as its authors publish it', () => {
  assert.deepEqual(
    ['', 'a', 'foobar'].map(model.fnv1a),
    [0xcbf29ce484222325n, 0xaf63dc4c8601ec8cn, 0x85944171f73967e8n].map((hash) =>
      hash.toString(36),
    ),
  );
});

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
    assert.equal(model.dateOf(tags), expected, JSON.stringify(tags));
});

test("the person's games are found by any spelling, count once, and come newest first", async () => {
  const game = (white, black, date, moves = '1. e4') =>
    entryFor(
      `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n[Result "1-0"]\n\n${moves} 1-0`,
    );
  const entries = await Promise.all([
    game('Réti, Richard', 'A', '1924.01.01'),
    game('Réti, Richard', 'A', '1924.01.01', '1. e4 { The same game }'),
    game('B', 'reti,richard', '1925.01.01'),
    game('Réti', 'C', '1926.01.01'),
    game('Réti, Richard', 'D', '1927.01.01', ''),
  ]);
  const mine = model.myGamesAmong(entries, ['RETI, Richard']);
  assert.deepEqual(
    mine.map((each) => [each.side, model.outcomeOf(each)]),
    [
      ['black', 'lost'],
      ['white', 'won'],
    ],
  );
  assert.deepEqual(model.likelyNames(entries, []), [{ name: 'Réti, Richard', count: 4 }]);
  assert.deepEqual(model.likelyNames(entries, ['Réti, Richard']), []);
});

test('a game against Crosier that somebody else has shared is not mine', async () => {
  const pgn = '[Site "Crosier"]\n[White "You"]\n[Black "Crosier 1500"]\n\n1. e4 1-0';
  const entries = await Promise.all(
    ['link', model.reviewIdOf('own')].map((id) => entryFor(pgn, id)),
  );
  assert.deepEqual(entries.map(model.sideFinder([])), [undefined, 'white']);
});

test('two reviews of one game are one version, unless each has notes of its own', async () => {
  const reviewedWith = async (better, comment) => {
    const study = await studyOf(annsGames(HUNG[0]));
    const [, , before, blunder] = study.mainLine.value;
    const best = lineOf(before.fen, better, cp(30));
    const judged = { san: 'Qh5', judgement: 'blunder', score: cp(-900), best };
    const good = (san) => ({ san, judgement: 'good', score: cp(30), best });
    const moves = [good('e4'), good('Nf6'), model.mark(blunder, judged, false)];
    if (comment) blunder.comment.text = comment;
    return { ...study.stored, review: { accuracy: { white: 50, black: 90 }, moves } };
  };
  const choice = async (...versions) =>
    model.chooseVersion(...(await Promise.all(versions.map((each) => reviewedWith(...each)))));
  assert.equal(await choice(['e5 Nd5'], ['Nc3 d5']), 'stored');
  assert.equal(await choice(['e5 Nd5'], ['Nc3 d5', 'Oops']), 'incoming');
  assert.equal(await choice(['e5 Nd5', 'Why?'], ['Nc3 d5', 'Oops']), 'both');
});

test('a search for a puzzle ends when it is no longer wanted', async () => {
  const lapse = await worstOf(MISSED_MATE);
  const stopper = new AbortController();
  const choice = model.choosePuzzle(lapse, engine, stopper.signal);
  stopper.abort();
  await assert.rejects(choice, { name: 'AbortError' });
});

test('stored entries are those that their games would get today', () => {
  const { games, entries } = readCase('site/storage-4.json').stores;
  assert.deepEqual(JSON.parse(JSON.stringify(games.map(model.entryOf))), entries);
});

test('a review of the first release is made again, and one with reasons is not', async () => {
  const study = await studyOf(annsGames(HUNG[0]));
  const needsReview = (content) => model.entryOf({ id: 'a', savedAt: 0, content }).needsReview;
  assert.equal(needsReview(study.stored), true);
  await new model.Analyst(study, engine).review();
  const content = structuredClone(study.stored);
  assert.equal(needsReview(content), false);
  for (const move of content.review.moves) delete move.explanation;
  assert.equal(needsReview(content), true);
});

test('an error belongs to the habit that its explanation shows, or to none', () => {
  for (const [kind, names, rest, habit] of [
    ['allowed', ['hangingPiece'], { material: 3 }, 'allowed hanging'],
    ['allowed', ['hangingPiece'], { material: 1, line: Array(1) }, 'allowed pawn'],
    ['allowed', [], { material: 1, line: Array(7) }, undefined],
    ['missed', ['fork', 'pin'], { material: 2 }, 'missed fork'],
    ['allowed', ['deflection', 'backRankMate'], { mateIn: 2 }, 'allowed backRank'],
    ['missed', ['backRankMate'], { mateIn: 1 }, 'missed mate'],
    ['allowed', [], { material: 2 }, 'allowed material'],
    ['allowed', [], { mateIn: 14 }, undefined],
    ['missed', [], {}, undefined],
  ])
    assert.equal(model.habitOf({ kind, motifs: names.map((name) => ({ name })), ...rest }), habit);
});

test('habits are ranked by what they cost, and need enough games', () => {
  const lapses = (game) => [
    { habit: 'allowed pawn', cost: 0.06 },
    ...(game < 3 ? [{ habit: 'missed mate', cost: 0.5 }] : []),
    ...(game < 1 ? Array(4).fill({ habit: 'allowed fork', cost: 0.9 }) : []),
    { cost: 0.9 },
  ];
  const games = Array.from({ length: 10 }, (_, game) => ({
    lapses: lapses(game).map((lapse) => ({ ...lapse, gameId: game })),
  }));
  assert.deepEqual(
    model
      .costliestHabits(games)
      .map(({ habit, lapses, cost }) => [habit, lapses.length, cost.toFixed(1)]),
    [
      ['missed mate', 3, '1.5'],
      ['allowed pawn', 10, '0.6'],
    ],
  );
  assert.deepEqual(model.costliestHabits(games.slice(0, 9)), []);
});

test('an error is set against the time that was left before it', async () => {
  const clock = (seconds) => `{ [%clk 0:00:${seconds}] }`;
  const { timed, lapses } = await findingsFor(
    annsGames(
      `1. e4 ${clock(50)} e5 ${clock(11)} 2. Nf3 ${clock(10)} Nc6 3. Ba6 ${clock('02')} bxa6`,
    ),
  );
  assert.deepEqual(timed, [
    { share: 1, isError: false },
    { share: 0.2, isError: true },
  ]);
  assert.deepEqual(
    lapses.map(({ ply, habit }) => [ply, habit]),
    [[4, 'allowed hanging']],
  );
  const bands = model.byClock(Array(40).fill({ timed }));
  assert.deepEqual(
    bands.map(({ rate }) => rate),
    [0, undefined, undefined, 100, undefined],
  );
  assert.ok(model.byClock(Array(39).fill({ timed })).every(({ rate }) => rate === undefined));
});

test("a daily game's clocks are not taken for the time left", async () => {
  const moves = '1. e4 { [%clk 0:00:05] } e5 2. Nf3 { [%clk 0:41:00] } Nc6 3. Ba6 bxa6';
  const timedUnder = async (control) =>
    (await findingsFor(`[TimeControl "${control}"]\n${annsGames(moves)}`)).timed.length;
  assert.equal(await timedUnder('1/259200'), 0);
  assert.equal(await timedUnder('1/86400'), 0);
  assert.equal(await timedUnder('40/7200'), 2);
});

test("Chess.com's ratings are put on Lichess's scale, and FIDE's of an event there are not", () => {
  const ratingAt = (Site, WhiteElo) => model.ratingOf({ Site, WhiteElo }, 'white');
  for (const site of ['Chess.com', 'https://www.chess.com/game/live/1']) {
    assert.deepEqual(
      ['100', '1000', '1500', '2500', '?'].map((elo) => ratingAt(site, elo)),
      [750, 1400, 1750, 2500, 1500],
    );
  }
  for (const site of ['chess.com INT', 'https://lichess.org/abcd1234'])
    assert.equal(ratingAt(site, '1000'), 1000);
});

test('a phase counts only while the game is open', async () => {
  const phasesOf = async (pgn) => Object.keys((await findingsFor(pgn)).phases);
  assert.deepEqual(await phasesOf('1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *'), ['opening']);
  const won = '[FEN "4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1"]\n\n1. Kf2 Ke7 2. Ke1 Ke8 3. Kd2 Ke7 *';
  assert.deepEqual(await phasesOf(won), []);
});

test('phases go by the move and the pieces, and openings by colour and family', () => {
  assert.deepEqual(
    [
      model.START_FEN,
      model.START_FEN.replace(/1$/, '13'),
      'rnb1k3/8/8/8/8/8/8/RNB1K3 w - - 0 9',
    ].map(model.phaseOf),
    model.PHASES,
  );
  const game = (side, route, Result) => ({ side, route, tags: { Result } });
  const games = [
    ...['0-1', '0-1', '1/2-1/2', '1-0', '*'].map((result) =>
      game('black', 'Sicilian: Dragon', result),
    ),
    game('black', 'Sicilian: Najdorf', '0-1'),
    game('black', 'French', '1-0'),
    game('white', 'French', '1-0'),
  ];
  assert.deepEqual(model.byOpening(games, 'black', (route) => route).openings, [
    { name: 'Sicilian', games: 5, won: 3, drawn: 1, lost: 1, score: 70 },
    { name: 'French', games: 1, won: 0, drawn: 0, lost: 1, score: undefined },
  ]);
});

const FORK = 'r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1';
const PIN = '4k3/7p/8/5p2/4n3/8/5P1P/R5K1 w - - 0 1';

test('a combination ends with the move that wins the material', () => {
  for (const [fen, sans, plies, gain] of [
    [FORK, 'Nc7+ Kd7 Nxa8 Kc6 Kd2 Kb7', 3, 5],
    [FORK, 'Kd2 Kd7 Nf6+ Ke6', 1, 0],
    [PIN, 'Re1 h6 f3 Kd7 fxe4 Kd6', 5, 3],
    [PIN, 'Re1 h6 h3 h5 f3 Kd7 fxe4', 1, 0],
    ['3q3k/5p1p/8/4N3/8/8/7P/4R1K1 w - - 0 1', 'Nxf7+ Kg7 Nxd8 Kf6 Re6+ Kf5', 3, 10],
    ['6k1/3q1p1p/8/8/4N3/8/7P/R5K1 w - - 0 1', 'Ra8+ Kg7 Rg8+ Kxg8 Nf6+ Kg7 Nxd7', 7, 4],
  ]) {
    const found = model.combination({ fen }, lineOf(fen, sans).pv);
    assert.deepEqual([found.line.length, found.gain], [plies, gain], sans);
  }
});

test('only a position with a clear answer qualifies', () => {
  const answers = (...scores) =>
    model.clearAnswers(
      { fen: FORK },
      scores.map((score, rank) =>
        lineOf(FORK, ['Nc7+ Kd7 Nxa8', 'Kd2 Kd7', 'Ke2 Kd7'][rank], cp(score)),
      ),
    ).length;
  assert.equal(answers(300, 0, -10), 1);
  assert.equal(answers(300, 290, 0), 2);
  assert.equal(answers(300, 290, 280), 0, 'many moves will do');
  assert.equal(answers(60, 0, -300), 0, 'the second is only a little worse');
  assert.equal(answers(-300, -900, -900), 0, 'all is lost anyway');
  assert.equal(answers(300), 0, 'the move is forced');
});

test('a missed mate is played to its end, and a hung piece is taken from the other side', async () => {
  const mate = await model.choosePuzzle(await worstOf(MISSED_MATE), engine);
  assert.deepEqual([mate.task, mate.answers], ['improve', [['c4f7', 'e8e7', 'c3d5']]]);
  assert.ok(model.isSoundCard({ id: 'a', puzzle: mate }));
  const solving = new model.Solving(mate, engine, 0);
  await solving.try('Bxf7+');
  assert.deepEqual([solving.state.value, solving.moves.value.length], ['open', 2]);
  await solving.try('Nd5#');
  assert.deepEqual([solving.state.value, solving.grade.value], ['solved', 'solved']);

  const hung = await model.choosePuzzle(await worstOf(HUNG[0]), engine);
  assert.deepEqual(
    [hung.task, hung.habit, hung.answers],
    ['punish', 'allowed hanging', [['f6h5']]],
  );
});

test('an answer that nobody of the rating would find makes no puzzle', async () => {
  const missed = await worstOf(MISSED_MATE);
  const rarely = {
    use: (task) =>
      engine.use((real) =>
        task({
          analyse: real.analyse,
          predict: async ({ elo }) => [{ uci: 'c4f7', chance: elo < 1000 ? 0.01 : 0.03 }],
        }),
      ),
  };
  assert.equal(await model.choosePuzzle({ ...missed, elo: 600 }, rarely), null);
  assert.equal((await model.choosePuzzle({ ...missed, elo: 1500 }, rarely)).task, 'improve');
});

const solvingOf = (fen, sans, score) =>
  new model.Solving(
    { fen, task: 'improve', error: {}, score, answers: [lineOf(fen, sans).pv] },
    engine,
    0,
  );

test('any move as good is accepted, a slower mate is no error, and a wrong move is taken back', async () => {
  const ladder = '7k/8/8/8/8/8/R7/1R4K1 w - - 0 1';
  const other = solvingOf(ladder, 'Ra7 Kg8 Rb8#', { type: 'mate', value: 2 });
  await other.try('Kf2');
  assert.deepEqual([Object.keys(other.miss.value), other.grade.value], [['move'], undefined]);
  await other.try('Rb7');
  await other.try('Ra8#');
  assert.deepEqual([other.state.value, other.grade.value], ['solved', 'solved']);

  const wrong = solvingOf('r3k3/7p/8/3N4/8/8/5PPP/1R2K3 w - - 0 1', 'Nc7+ Kd7 Nxa8', cp(900));
  assert.throws(() => wrong.try('Qh5'));
  await wrong.try('Rb8+');
  assert.deepEqual(
    [wrong.playback.value.moves[1].san, wrong.moves.value, wrong.grade.value],
    ['Rxb8', [], 'failed'],
  );
  await wrong.showAnswer();
  assert.deepEqual(
    wrong.moves.value.map(({ san }) => san),
    ['Nc7+', 'Kd7', 'Nxa8'],
  );

  const helped = solvingOf(FORK, 'Nc7+', cp(300));
  await helped.showHint();
  assert.equal(helped.hint.value, 'd5');
  await helped.try('Nc7+');
  assert.equal(helped.grade.value, 'helped');
});

test('a puzzle goes with its game, unless another game has the same error', () => {
  const card = (id, gameId) => ({ id, puzzle: { gameId, ply: 4 }, schedule: { due: 7 } });
  const cards = [card('a', 'old'), card('b', 'gone'), card('c', 'gone'), { id: 'd', puzzle: null }];
  const errors = ['a', 'c', 'd'].map((id) => ({ id, lapse: { gameId: 'new', ply: 6 } }));
  assert.deepEqual(model.puzzlesOf(cards, [{ id: 'new' }, { id: 'old' }], errors), [
    { ...cards[2], puzzle: { gameId: 'new', ply: 6 } },
    cards[0],
  ]);
});

test('the schedule counts the days of the local calendar, at any hour and in any zone', (t) => {
  const zone = process.env.TZ;
  t.after(() => (zone ? Object.assign(process.env, { TZ: zone }) : delete process.env.TZ));
  const scheduleOf = (TZ, failedAt, solvedAt) => {
    process.env.TZ = TZ;
    // Los Angeles puts its clocks forward in the night between these two days.
    const failed = model.graded({}, 'failed', Date.parse(`2025-03-08T${failedAt}`));
    const { schedule } = model.graded(failed, 'solved', Date.parse(`2025-03-09T${solvedAt}`));
    const dates = [failed.schedule.due, schedule.due].map((due) => new Date(due).toDateString());
    return [schedule.stability, ...dates];
  };
  const expected = scheduleOf('UTC', '12:00', '12:00');
  assert.equal(expected[1], 'Sun Mar 09 2025');
  for (const TZ of ['America/Los_Angeles', 'Pacific/Auckland', 'Asia/Kolkata'])
    for (const hours of [
      ['20:00', '09:00'],
      ['00:30', '23:30'],
      ['23:30', '00:30'],
    ])
      assert.deepEqual(scheduleOf(TZ, ...hours), expected, `${TZ} ${hours}`);
});

test('a solved puzzle comes back ever later, a failed one sooner, and none twice in a day', () => {
  const random = seeded(11);
  let cards = Array.from({ length: 35 }, (_, id) => ({ id, puzzle: {} }));
  const gaps = [];
  for (let day = 0; day < 120; day++) {
    const now = Date.parse('2025-01-01T00:30') + day * DAY_MS + random(22) * 3_600_000;
    const { queue } = model.planDay(cards, now);
    assert.equal(queue.filter(({ schedule }) => !schedule).length, [10, 10, 10, 5][day] ?? 0);
    for (const card of queue) {
      const grade = card.id === 0 ? 'solved' : ['solved', 'solved', 'helped', 'failed'][random(4)];
      const next = model.graded(card, grade, now);
      if (card.id === 0) gaps.push(next.schedule.due - now);
      assert.ok(
        model.graded(card, 'failed', now).schedule.due <
          model.graded(card, 'solved', now).schedule.due,
      );
      assert.equal(model.laterCard(card, next), next);
      assert.equal(model.laterCard(next, card), next);
      assert.equal(model.laterCard(next, model.graded(card, 'solved', now + 1)), next);
      cards = cards.with(card.id, next);
    }
    const after = model.planDay(cards, now);
    assert.deepEqual([after.queue, after.done], [[], queue.length]);
  }
  assert.ok(gaps.length > 2 && gaps.slice(1).every((gap, index) => gap > gaps[index]), `${gaps}`);
});
