// One Chess.com game as two sources give it, and its rematch.

export const pgnOf = (tags, moves = '1. e4 e5') =>
  `${Object.entries({ Site: 'Chess.com', White: 'Ann', Black: 'Bob', Result: '1-0', ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves} ${tags.Result ?? '1-0'}\n\n`;
export const FETCHED = {
  Date: '2024.02.04',
  Timezone: 'UTC',
  UTCDate: '2024.02.04',
  UTCTime: '06:32:07',
  EndTime: '06:38:19',
  Link: 'https://www.chess.com/game/live/100',
};
/** The same game, which ended on the evening before in California. */
export const DOWNLOADED = { Date: '2024.02.03', EndTime: '22:38:19 PST' };
export const REMATCH = { ...DOWNLOADED, EndTime: '22:41:02 PST' };
