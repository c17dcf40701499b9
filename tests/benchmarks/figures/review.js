// Our reviews beside Lichess's.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createEngine } from 'crosier';
import { loadRules } from 'crosier/rules';
import { NATIVE, output, scratchFolder } from '../../support/programs.js';
import { median, percent } from '../support.js';

const CLUB_ELO = 2200;
const GAMES = 200;
const TIMED_GAMES = 20;
const CLASSES = ['blunder', 'mistake', 'inaccuracy', 'none'];
/** The lead in our centipawns at which the factor to Lichess's changes. */
const KNEE = 250;
const rules = await loadRules();

/** Every second club game serves to work out the review, and the others to measure it. */
export async function clubGames(file) {
  const listed = [];
  for await (const game of rules.readPgn(gunzipSync(readFileSync(file)))) {
    if (Number(game.tags.WhiteElo) + Number(game.tags.BlackElo) < 2 * CLUB_ELO) listed.push(game);
  }
  const half = (parity) => listed.filter((_, index) => index % 2 === parity);
  return { heldOut: half(0), develop: half(1) };
}

/** White's centipawns, with a mate as infinite. */
function lichessScore({ comment = '' } = {}) {
  const [, mate, number] = comment.match(/\[%eval (#?)(\S+)\]/) ?? [];
  return number * (mate ? Infinity : 100);
}

/** Each move's class and lead by our review, and the leads that Lichess says it `had` and `has`. */
export async function judgeMoves(games) {
  const engine = await createEngine();
  const judged = [];
  for (const [index, { read }] of games.entries()) {
    const { startFen, moves } = read();
    const review = await engine.review({ fen: startFen, moves: moves.map(({ uci }) => uci) });
    for (const [ply, { judgement, score }] of review.moves.entries()) {
      const side = ply % 2 === 0 ? 1 : -1;
      const [had, has] = [ply - 1, ply].map((at) => side * lichessScore(moves[at]));
      const lead = score.type === 'cp' ? side * score.value : undefined;
      if (!Number.isNaN(had) && !Number.isNaN(has)) judged.push({ judgement, lead, had, has });
    }
    console.error(`${index + 1}/${games.length}`);
  }
  engine.terminate();
  return judged;
}

/** The factors that turn our centipawns into Lichess's. Medians ignore the tactics that one misses. */
export function fitConversion(judged) {
  const factor = (from, to, ratio) => {
    const within = judged.filter(({ lead }) => Math.abs(lead) >= from && Math.abs(lead) < to);
    if (within.length === 0) throw new Error(`no game has a lead from ${from} to ${to}`);
    return median(within.map(({ lead, has }) => ratio(Math.abs(lead), Math.sign(lead) * has)));
  };
  // A ratio is all noise where its divisor is small, and no lead counts past 1,000.
  const below = factor(50, KNEE, (ours, theirs) => theirs / ours);
  const above = factor(KNEE + 100, 1000, (ours, theirs) => (theirs - below * KNEE) / (ours - KNEE));
  return { knee: KNEE, below, above };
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

function agreement(judged, classOf) {
  const [theirs, ours] = [({ had, has }) => classOf(had, has), ({ judgement }) => judgement];
  const confirmed = (one, other) => {
    const blunders = judged.filter((move) => one(move) === 'blunder');
    const grave = blunders.filter((move) => ['blunder', 'mistake'].includes(other(move)));
    return `${percent(grave, blunders)} of ${blunders.length}`;
  };
  return [confirmed(theirs, ours), confirmed(ours, theirs)];
}

function nativeSeconds(games) {
  const file = join(scratchFolder(), 'games.pgn');
  writeFileSync(file, games.map(({ read }) => rules.writePgn(read())).join('\n'));
  const started = performance.now();
  output([NATIVE, 'review', '--threads=1', file]);
  return (performance.now() - started) / 1000;
}

export async function* review({ data, scaled, processor }) {
  const { heldOut } = await clubGames(data('people/analysed.pgn.gz'));
  const judged = await judgeMoves(heldOut.slice(0, scaled(GAMES)));
  yield {
    name: 'agreement',
    head: ["Lichess's class", 'Its blunders that we confirm', 'Ours that it confirms'],
    rows: [
      ['By the drop in Win%', ...agreement(judged, classByDrop)],
      ['With its rule for mates', ...agreement(judged, classWithMates)],
    ],
  };
  const timed = heldOut.slice(0, scaled(TIMED_GAMES));
  yield {
    name: 'review-time',
    head: ['Command', 'Club games', 'Time'],
    rows: [['`crosier review --threads 1`', timed.length, `${nativeSeconds(timed).toFixed(0)} s`]],
    processor,
  };
}
