import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

interface ChoiceProps<Value> {
  label: string;
  choice: Signal<Value>;
  options: readonly (readonly [name: string, value: Value])[];
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function Select<Value>({ label, choice, options }: ChoiceProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.find(([, value]) => isSame(value, choice.value))?.[0]}
        onChange={({ currentTarget }) => {
          choice.value = options[currentTarget.selectedIndex][1];
        }}
      >
        {options.map(([name]) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function Segments<Value>({ label, choice, options }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {options.map(([name, value]) => (
        <label key={name}>
          <input
            type="radio"
            name={label}
            checked={isSame(value, choice.value)}
            onChange={() => {
              choice.value = value;
            }}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, isOn }: { label: string; isOn: Signal<boolean> }): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={isOn.value}
        onChange={() => {
          isOn.value = !isOn.value;
        }}
      />
      {label}
    </label>
  );
}
