// Rates levels that run as bots, many times each: node ratings.js [--runs 10] [LEVEL...]

import { parseArgs } from 'node:util';
import { NATIVE, output } from '../support/programs.js';
import { printTable } from './support.js';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '10' } },
  allowPositionals: true,
});
const levels = positionals.length > 0 ? positionals.map(Number) : [600, 1200, 1800];

function rate(elo, seed) {
  const options = { UCI_LimitStrength: true, UCI_Elo: elo };
  const commands = Object.entries(options).map(
    ([name, value]) => `echo setoption name ${name} value ${value}; `,
  );
  const bot = `bot:sh -c '(${commands.join('')}cat) | "$0"' ${JSON.stringify(NATIVE)}`;
  const summary = output([NATIVE, 'rate', bot, `--seed=${seed}`]);
  const lastLine = summary.trimEnd().split('\n').at(-1);
  console.error(`${elo}: ${lastLine}`);
  const [rating, low, high] = lastLine.replace('95%', '').match(/\d+/g).map(Number);
  return { rating, low, high };
}

function measure(elo) {
  const runs = Array.from({ length: Number(values.runs) }, (_, run) => rate(elo, 100 * elo + run));
  const ratings = runs.map(({ rating }) => rating);
  return [
    elo,
    runs.length,
    `${Math.min(...ratings)} to ${Math.max(...ratings)}`,
    ratings.filter((rating) => Math.abs(rating - elo) <= 100).length,
    runs.filter(({ low, high }) => low <= elo && elo <= high).length,
  ];
}

printTable(['Level', 'Runs', 'Ratings', 'Within 100', 'Interval covers it'], levels.map(measure));
