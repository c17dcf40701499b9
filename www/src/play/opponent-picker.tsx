import type { VNode } from 'preact';
import { settings } from '../storage/settings.js';
import { choiceOf, Option } from '../ui/fields.js';
import { CHARACTERS, characterNamed } from './characters.js';
import { chooseCharacter, chosenCharacter } from './choices.js';
import { BotTag, FriendsPortrait, Portrait } from './portrait.js';
import { LEVELS } from './rating.js';

const STEP = 50;
/** The slider's last stop is full strength. */
const FULL = LEVELS.highest + STEP;
/** Each title covers this many points. */
const TITLE_SPAN = 400;
const TITLES = ['Learner', 'Casual', 'Improver', 'Club', 'Expert', 'Master', 'Grandmaster'];

const hasFriend = () => settings.opponent.value === 'friend';

function strengthInWords(elo: number | null): string {
  if (elo === null) return 'Full strength';
  return `${elo} · ${TITLES[Math.floor((elo - LEVELS.lowest) / TITLE_SPAN)]}`;
}

/** The chosen opponent, and how they play. */
export function OpponentCard(): VNode {
  const character = chosenCharacter.value;
  const elo = character?.elo ?? settings.elo.value;
  if (hasFriend())
    return (
      <div class="opponent">
        <FriendsPortrait />
        <h2 class="title">A friend</h2>
        <p class="faint">Two people take turns on this device.</p>
      </div>
    );
  const plain = elo ? 'Plays as people of any rating do, errors and all.' : 'Holds nothing back.';
  return (
    <div class="opponent">
      <Portrait character={character} />
      <h2 class="title">
        {character?.name ?? 'Crosier'} <span class="faint">{elo}</span> <BotTag />
      </h2>
      <p class="faint">
        {character?.style ?? plain}
        {character && <span class="openings"> Favours {character.openingNames}.</span>}
      </p>
    </div>
  );
}

export function OpponentPicker(): VNode {
  const choice = choiceOf(
    hasFriend() ? 'friend' : (chosenCharacter.value?.name ?? 'any'),
    (name) => {
      if (name === 'friend') settings.opponent.value = name;
      else chooseCharacter(characterNamed(name));
    },
  );
  return (
    <>
      <fieldset class="cast" aria-label="Opponent">
        {CHARACTERS.map((character) => (
          <Option key={character} group="Opponent" choice={choice} value={character.name}>
            <Portrait character={character} />
            <strong>{character.name}</strong> {character.elo}
          </Option>
        ))}
        <Option group="Opponent" choice={choice} value="any">
          <Portrait />
          <strong>Any</strong> rating
        </Option>
        <Option group="Opponent" choice={choice} value="friend">
          <FriendsPortrait />
          <strong>A friend</strong>
        </Option>
      </fieldset>
      {choice.value === 'any' && <Strength />}
    </>
  );
}

function Strength(): VNode {
  const words = strengthInWords(settings.elo.value);
  return (
    <label class="field strength">
      <span>
        Strength <strong>{words}</strong>
      </span>
      <input
        type="range"
        min={LEVELS.lowest}
        max={FULL}
        step={STEP}
        value={settings.elo.value ?? FULL}
        aria-valuetext={words}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          settings.elo.value = valueAsNumber === FULL ? null : valueAsNumber;
        }}
      />
    </label>
  );
}
