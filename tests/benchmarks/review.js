// Reviews against Lichess's: node review.js ANALYSED.pgn.gz [--games 200] [--develop] [--time] [--sentences 50]
// The review was worked out on every second club game, and the figures are from the others.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { setUpPythonChess } from '../../scripts/lib/setup.js';
import { claimsOf, refuted } from '../support/claims.js';
import { median, percent, printTable } from './support.js';

const CLUB_ELO = 2200;
/** What `--time` compares with: a review that searches each position alike. */
const EVEN_SEARCH = { nodes: 100_000 };
const SCORE_BANDS = [25, 100, 200, 300, 500, 700, 1000, 1400];
const CLASSES = ['blunder', 'mistake', 'inaccuracy', 'none'];

const { values: options, positionals } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    sentences: { type: 'string', default: '0' },
    develop: { type: 'boolean' },
    time: { type: 'boolean' },
  },
  allowPositionals: true,
});
setUpPythonChess();
const [engine, rules] = await Promise.all([createEngine(), loadRules()]);

async function clubGames(file) {
  const listed = [];
  for await (const game of rules.readPgn(gunzipSync(readFileSync(file)))) {
    if (Number(game.tags.WhiteElo) + Number(game.tags.BlackElo) < 2 * CLUB_ELO) listed.push(game);
  }
  const part = listed.filter((_, index) => index % 2 === (options.develop ? 1 : 0));
  return part.slice(0, Number(options.games)).map(({ read }) => read());
}

/** White's centipawns, with a mate as infinite. */
function lichessScore({ comment = '' } = {}) {
  const [, mate, number] = comment.match(/\[%eval (#?)(\S+)\]/) ?? [];
  return number * (mate ? Infinity : 100);
}

const winPercent = (cp) => 100 / (1 + Math.exp(-0.00368208 * Math.max(-1000, Math.min(cp, 1000))));

function classByDrop(had, has) {
  return CLASSES[[15, 10, 5].filter((drop) => winPercent(had) - winPercent(has) < drop).length];
}

/** Lichess also marks a mate that is missed or allowed, however little Win% it costs. */
function classWithMates(had, has) {
  const byLead = (lead) => CLASSES[Number(lead > 700) + Number(lead > 999)];
  if (had === Infinity && has < Infinity) return byLead(has);
  if (has === -Infinity && had > -Infinity) return byLead(-had);
  return classByDrop(had, has);
}

async function timed(request) {
  const started = process.cpuUsage();
  const review = await engine.review(request);
  const { user, system } = process.cpuUsage(started);
  return { review, seconds: (user + system) / 1e6 };
}

const [judged, claims, seconds] = [[], [], { default: 0, even: 0 }];
const games = await clubGames(positionals[0]);
for (const [index, { startFen, moves }] of games.entries()) {
  const position = { fen: startFen, moves: moves.map(({ uci }) => uci) };
  const { review, seconds: taken } = await timed(position);
  seconds.default += taken;
  if (options.time) seconds.even += (await timed({ ...position, ...EVEN_SEARCH })).seconds;
  for (const [ply, { judgement, score }] of review.moves.entries()) {
    const side = ply % 2 === 0 ? 1 : -1;
    const [had, has] = [ply - 1, ply].map((at) => side * lichessScore(moves[at]));
    const lead = score.type === 'cp' ? side * score.value : undefined;
    if (!Number.isNaN(had) && !Number.isNaN(has)) judged.push({ judgement, lead, had, has });
  }
  claims.push(...claimsOf(position, review));
  console.error(`${index + 1}/${games.length}`);
}
console.log(`${games.length} games, ${judged.length} moves\n`);

function agreement(classOf) {
  const [theirs, ours] = [({ had, has }) => classOf(had, has), ({ judgement }) => judgement];
  const confirmed = (one, other) => {
    const blunders = judged.filter((move) => one(move) === 'blunder');
    const grave = blunders.filter((move) => ['blunder', 'mistake'].includes(other(move)));
    return `${percent(grave, blunders)} of ${blunders.length}`;
  };
  return [confirmed(theirs, ours), confirmed(ours, theirs)];
}
printTable(
  ["Lichess's class", 'Its blunders that we confirm', 'Ours that it confirms'],
  [
    ['By the drop in Win%', ...agreement(classByDrop)],
    ['With its rule for mates', ...agreement(classWithMates)],
  ],
);

printTable(
  ['Our centipawns, the median of a band', "Lichess's"],
  SCORE_BANDS.slice(1).map((end, band) => {
    const within = judged.filter(
      ({ lead }) => Math.abs(lead) >= SCORE_BANDS[band] && Math.abs(lead) < end,
    );
    const scores = [({ lead }) => Math.abs(lead), ({ lead, has }) => Math.sign(lead) * has];
    return scores.map((scoreOf) => Math.round(median(within.map(scoreOf))));
  }),
);

const isConcrete = ({ mateIn, material }) => mateIn !== undefined || material !== undefined;
const blunders = claims.filter(({ judgement }) => judgement === 'blunder');
const faults = refuted(claims);
const rows = [
  ['Blunders with a mate or material', percent(blunders.filter(isConcrete), blunders)],
  ['Explanations', claims.length],
  ['Those with a mate or material', claims.filter(isConcrete).length],
  ['Those that python-chess refutes', faults.length],
];
if (options.time) {
  const times = `${seconds.default.toFixed(0)}, ${seconds.even.toFixed(0)}`;
  const ratio = (seconds.default / seconds.even).toFixed(2);
  rows.push(['CPU seconds by default, and at 100,000 nodes', `${times}: ${ratio}`]);
}
printTable(['What', 'Figure'], rows);

for (const fault of faults) console.log(fault);
const sentences = Number(options.sentences);
for (let shown = 0; shown < sentences; shown++) {
  const { fen, text } = blunders[Math.floor((shown * blunders.length) / sentences)];
  console.log(`${fen}  ${text}`);
}
