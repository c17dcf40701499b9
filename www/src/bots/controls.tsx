import { Eye, Gauge, type LucideIcon, Square, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { fnv1a } from '../app/hash.js';
import { remembered } from '../app/tab.js';
import { counted } from '../app/words.js';
import { playGuest } from '../play/index.js';
import type { Bot } from '../storage/bot.js';
import { Button } from '../ui/buttons.js';
import { Select } from '../ui/fields.js';
import { current, findBot } from './editing.js';
import { BotOptions } from './toolbar.js';
import { rate, running, type Trial, watch } from './trials.js';
import { describeRating } from './wording.js';

const LEVELS = Array.from({ length: 14 }, (_, step) => 400 + 200 * step);
const LENGTHS = [25, 100, 400].map((games) => [counted(games, 'game'), games] as const);

const games = remembered('bot-games', 100);
/** A level's rating, or a bot's id. */
const rival = remembered('bot-rival', `${LEVELS[0]}`);

function statusOf({ rated, code }: Bot): string {
  if (!rated) return 'Change the code, and see how strong it is.';
  const when = rated.codeHash === fnv1a(code) ? '' : ', before your last changes';
  const interval = rated.rating === undefined ? '' : ` (${rated.low} to ${rated.high})`;
  return `Rated ${describeRating(rated)}${interval} in ${counted(rated.games, 'game')}${when}.`;
}

export function Controls(): VNode {
  const bot = current.value;
  const other = findBot(rival.value) ?? LEVELS.find((elo) => `${elo}` === rival.value) ?? LEVELS[0];
  return (
    <section class="card form" aria-labelledby="bot-controls">
      <div>
        <h2 id="bot-controls">{bot.name}</h2>
        <p class="faint">{statusOf(bot)}</p>
      </div>
      <div class="bot-controls">
        <Start kind="rating" icon={Gauge} label="Rate" onClick={() => rate(bot, games.value)} />
        <Select label="in" choice={games} options={LENGTHS} />
        <Start kind="watching" icon={Eye} label="Watch" onClick={() => watch(bot, other)} />
        <label class="field">
          <span>against</span>
          <select
            value={typeof other === 'number' ? other : other.id}
            onChange={({ currentTarget }) => {
              rival.value = currentTarget.value;
            }}
          >
            <optgroup label="Levels">
              {LEVELS.map((elo) => (
                <option key={elo} value={elo}>
                  Level {elo}
                </option>
              ))}
            </optgroup>
            <BotOptions />
          </select>
        </label>
        <Button icon={Swords} label="Play against it" onClick={() => playGuest(bot)} />
      </div>
    </section>
  );
}

interface StartProps {
  kind: Trial['kind'];
  icon: LucideIcon;
  label: string;
  onClick(): unknown;
}

/** The button that starts a trial also stops it. */
function Start({ kind, ...button }: StartProps): VNode {
  if (running.value?.kind === kind)
    return <Button icon={Square} label="Stop" isPrimary onClick={running.value.stop} />;
  return <Button {...button} isPrimary={kind === 'rating'} disabled={!!running.value} />;
}
