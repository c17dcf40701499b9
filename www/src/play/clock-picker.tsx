import { useSignal } from '@preact/signals';
import type { TimeControl } from 'crosier/game';
import type { VNode } from 'preact';
import { settings } from '../storage/settings.js';
import { choiceOf, Select } from '../ui/fields.js';

const PRESETS = ['1+0', '2+1', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0'];
const OPTIONS = ['None', ...PRESETS, 'Custom'].map((name) => [name, name] as const);
const FIELDS = {
  baseMs: { label: 'Minutes', unitMs: 60_000, min: 0.25, max: 180, step: 'any' },
  incrementMs: { label: 'Seconds added per move', unitMs: 1000, min: 0, max: 180, step: 1 },
};

export function nameOf({ baseMs, incrementMs }: TimeControl): string {
  return `${Number((baseMs / 60_000).toFixed(2))}+${incrementMs / 1000}`;
}

function clockNamed(name: string): TimeControl {
  const [minutes, seconds] = name.split('+').map(Number);
  return { baseMs: minutes * 60_000, incrementMs: seconds * 1000 };
}

/** Its fields must be in a form, which then refuses a time that is out of range. */
export function ClockPicker(): VNode {
  const clock = settings.timeControl;
  const isAsked = useSignal(false);
  const name = clock.value ? nameOf(clock.value) : 'None';
  const isCustom = clock.value !== null && (isAsked.value || !PRESETS.includes(name));
  const choice = choiceOf(isCustom ? 'Custom' : name, (chosen) => {
    isAsked.value = chosen === 'Custom';
    if (isAsked.value) clock.value ??= clockNamed('20+0');
    else clock.value = chosen === 'None' ? null : clockNamed(chosen);
  });
  const field = (key: keyof TimeControl, current: TimeControl) => {
    const { label, unitMs, ...range } = FIELDS[key];
    const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
      isAsked.value = true;
      if (input.validity.valid)
        clock.value = { ...current, [key]: Math.round(input.valueAsNumber * unitMs) };
    };
    return (
      <label class="field">
        <span>{label}</span>
        <input
          type="number"
          required
          {...range}
          defaultValue={current[key] / unitMs}
          onInput={onInput}
        />
      </label>
    );
  };
  return (
    <>
      <Select label="Clock" choice={choice} options={OPTIONS} />
      {isCustom && clock.value && (
        <div class="custom-clock">
          {field('baseMs', clock.value)}
          {field('incrementMs', clock.value)}
        </div>
      )}
    </>
  );
}
