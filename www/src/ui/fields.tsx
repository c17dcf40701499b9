import type { VNode } from 'preact';

/** A signal, or anything else that can be read and set. */
export interface Choice<Value> {
  value: Value;
}

interface ChoiceProps<Value> {
  label: string;
  choice: Choice<Value>;
  options: readonly (readonly [name: string, value: Value])[];
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function choiceOf<Value>(current: Value, choose: (value: Value) => void): Choice<Value> {
  return {
    get value() {
      return current;
    },
    set value(chosen) {
      choose(chosen);
    },
  };
}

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
        <label key={name} class={isSame(value, choice.value) ? 'chosen' : undefined}>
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

interface ToggleProps {
  label: string;
  isOn: Choice<boolean>;
  disabled?: boolean;
}

export function Toggle({ label, isOn, disabled }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={isOn.value}
        disabled={disabled}
        onChange={() => {
          isOn.value = !isOn.value;
        }}
      />
      {label}
    </label>
  );
}
