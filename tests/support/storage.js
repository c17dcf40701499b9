// Storage that fails, and backups as version 1 wrote them.

import { deflateSync } from 'node:zlib';
import { loadRules } from 'crosier/rules';

const rules = await loadRules();

/** The writes or the deletes of this visitor fail while `breakDown` has named them. */
export async function fragile(context) {
  await context.addInitScript(() => {
    for (const name of ['put', 'add', 'delete']) {
      const method = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...values) {
        if (window.broken?.includes(name)) throw new DOMException('no room', 'QuotaExceededError');
        return method.apply(this, values);
      };
    }
  });
  return context;
}

export const breakDown = (page, ...names) =>
  page.evaluate((broken) => void Object.assign(window, { broken }), names);

/** As a later version of the site would, in another tab. */
export const raiseVersion = (page) =>
  page.evaluate(
    () =>
      new Promise((resume) =>
        indexedDB.open('crosier', 99).addEventListener('success', () => resume()),
      ),
  );

export function pgnPart(data) {
  const packed = deflateSync(JSON.stringify(data)).toString('base64url');
  return `%crosier-backup 1\n${packed.replace(/.{1,76}/g, '%$&\n')}`;
}

/** Its file is the PGN and then the parts. */
export function pgnBackup(count, { comment, settings = {} } = {}) {
  const { uci, san, fen } = rules.play({}, 'e4');
  const startFen = rules.newGame().fen;
  const games = Array.from({ length: count }, (_, number) => {
    const tags = { White: 'Ann', Black: `No ${number}`, Result: '*' };
    const game = { tags, startFen, moves: [{ uci, san, fen, ...(comment && { comment }) }] };
    const content = { kind: 'studied', game, bottom: 'white', review: null };
    return { id: `game${number}`, savedAt: number, content };
  });
  const parts = Array.from({ length: Math.ceil(count / 10) }, (_, part) =>
    pgnPart({ games: games.slice(10 * part, 10 * part + 10) }),
  );
  return {
    games,
    pgn: games.map(({ content }) => rules.writePgn(content.game)).join(''),
    parts: [...parts, pgnPart({ games: [], settings, cards: [] })],
  };
}
