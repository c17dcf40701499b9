// Taking in what is pasted, dropped, opened or linked to.

import { studyGame, studying, studyLink } from '../analysis/index.js';
import { notify, report } from '../app/notices.js';
import { listGames } from '../app/reading.js';
import { view } from '../app/tab.js';
import {
  adviceOnAddress,
  fenInAddress,
  type LichessGame,
  lichessGameIn,
  linkIn,
} from './addresses.js';
import { openSources, whileReading } from './open-files.js';

export async function open(given: string | File[]): Promise<void> {
  if (typeof given !== 'string') return openSources(given);
  const link = linkIn(given);
  if (link) return openLink(link);
  const onLichess = lichessGameIn(given);
  if (onLichess) return openLichessGame(onLichess);
  const text = fenInAddress(given) ?? given;
  const advice = adviceOnAddress(text);
  if (!advice) return openSources([text]);
  notify({ topic: 'opening', text: `This link cannot be opened: ${advice}` });
}

export async function followLink(fragment: string): Promise<void> {
  // The link leaves the address bar, so that a reload cannot undo changes to its saved game.
  history.replaceState(null, '', `#${view.value}`);
  await openLink(fragment);
}

function openLink(fragment: string): Promise<void> {
  return whileReading(() =>
    studyLink(fragment).catch(report('This link cannot be opened', 'opening')),
  );
}

function openLichessGame({ id, bottom, ply }: LichessGame): Promise<void> {
  const fetchGame = async (isLatest: () => boolean) => {
    const { fetchLichessGame } = await import('./sites.js');
    const [listed] = await listGames(await fetchLichessGame(id));
    if (!isLatest()) return;
    await studyGame(listed.read(), bottom);
    studying.value?.study.step(ply);
  };
  return whileReading((isLatest) =>
    fetchGame(isLatest).catch(report('This game cannot be fetched', 'opening')),
  );
}
