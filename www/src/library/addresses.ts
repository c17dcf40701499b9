// Recognizing the addresses that people paste: games, positions and profiles on other sites, and our links.

import type { Side } from 'crosier/rules';

export type Site = 'Lichess' | 'Chess.com';

export interface LichessGame {
  id: string;
  bottom?: Side;
  ply: number;
}

interface Profile {
  site: Site;
  name: string;
}

/** A longer text is no address, and is not searched. */
const MAX_LENGTH = 2000;
/** The words that an app's Share button puts before a link. It does not match PGN or a FEN. */
const LEAD_IN = /^(?:(?![^/]*\b1\.\s*[a-hN])[^[{;/\n]*\s)?[^\w\s{]{0,8}/;
const ADDRESS = /^(?:https?:\/\/(?:www\.)?|www\.|(?=[\w.-]+\.(?:org|com)\/))(\S*?)[^\w/-]{0,8}$/i;

/** A game's id is the first 8 characters of the path; a player's own link has 4 more. */
const LICHESS_GAME =
  /^lichess\.org\/(\w{8})(?:\w{4})?(?:\/(white|black))?\/?(?:\?[^#]*)?(?:#(\d+|last))?$/;
/** These pages have names of 8 letters, and would pass for a game's id. */
const LICHESS_PAGE =
  /^lichess\.org\/(analysis|features|insights|practice|streamer|timeline|training)\b/;
const POSITION = /^(?:lichess\.org\/(?:analysis|editor)|chess\.com\/(?:\w\w\/)?analysis\?)/;
const FEN = /(?:[\dpnbrqk]{1,8}\/){7}[^?&#]+/i;
const PROFILES: [Site, RegExp][] = [
  ['Lichess', /^lichess\.org\/@\/([\w-]+)/],
  ['Chess.com', /^chess\.com\/(?:\w\w\/)?(?:member|games\/archive)\/([\w-]+)/],
];

const ADVICE: [page: RegExp, advice: string][] = [
  [
    /^lichess\.org\/study\//,
    'it is a Lichess study. Download or copy its PGN there, under Share & export, and open that here.',
  ],
  [
    /^lichess\.org\/broadcast\//,
    'it is a Lichess broadcast. Download its PGN there, and open that here.',
  ],
  [
    /^lichess\.org\/training\b/,
    "it is a Lichess puzzle. Follow the link to its game there, and paste that game's link here.",
  ],
  [
    /^chess\.com\/(?:[\w-]+\/)*game\//,
    'it is a Chess.com game, and Chess.com gives out games only by player. Copy its PGN there, under Share, or fetch your games by user name under Games.',
  ],
];

export function lichessGameIn(text: string): LichessGame | undefined {
  const address = addressIn(text) ?? '';
  const [, id, bottom, ply = '0'] = address.match(LICHESS_GAME) ?? [];
  if (!id || LICHESS_PAGE.test(address)) return;
  return { id, bottom: bottom as Side, ply: ply === 'last' ? Infinity : Number(ply) };
}

/** The FEN in the address of either site's analysis board. */
export function fenInAddress(text: string): string | undefined {
  const address = addressIn(text)?.replace(/%2F/gi, '/') ?? '';
  if (POSITION.test(address)) return address.match(FEN)?.[0].replace(/[_+]|%20/g, ' ');
}

export function profileIn(text: string): Profile | undefined {
  const address = addressIn(text);
  for (const [site, profile] of PROFILES) {
    const name = address?.match(profile)?.[1];
    if (name) return { site, name };
  }
}

/** Takes a name as people give it: bare, after an @, or in the address of a profile. */
export function userNameIn(text: string): string {
  const name = profileIn(text)?.name ?? text.trim().replace(/^@/, '');
  if (/^[\w-]{2,50}$/.test(name)) return name;
  throw new Error('a user name has 2 to 50 letters, digits, hyphens and underscores');
}

/** Says what an address is and what to do instead, if it leads to no game or position. */
export function adviceOnAddress(text: string): string | undefined {
  const address = addressIn(text);
  if (!address) return;
  const profile = profileIn(text);
  if (profile)
    return `it is the profile of ${profile.name} on ${profile.site}. To fetch those games, paste it as the user name under Games.`;
  return (
    ADVICE.find(([page]) => page.test(address))?.[1] ??
    'it is neither a Lichess game nor a link from Crosier. Copy the PGN or the FEN from that page, and paste it here.'
  );
}

/** The address that a text ends in, from its host on. Brackets or quotes around it are dropped. */
function addressIn(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return;
  const address = text.trim().replace(LEAD_IN, '').match(ADDRESS)?.[1];
  return address?.replace(/^[^/]+/, (host) => host.toLowerCase());
}

/** The fragment of a text that is only a link, perhaps in brackets or quotes. */
export function linkIn(text: string): string | undefined {
  return text.trim().match(/^[^\w{]{0,8}http[^\s#]*(#v=\S*)$/)?.[1];
}
