import type { ComponentChildren, VNode } from 'preact';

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

interface OptionProps<Value> {
  /** The name that the options of one choice share. */
  group: string;
  choice: Choice<Value>;
  value: Value;
  children: ComponentChildren;
}

/** A radio button that looks like whatever it holds. */
export function Option<Value>({ group, choice, value, children }: OptionProps<Value>): VNode {
  const isChosen = isSame(value, choice.value);
  return (
    <label class={isChosen ? 'option chosen' : 'option'}>
      <input
        type="radio"
        name={group}
        checked={isChosen}
        onChange={() => {
          choice.value = value;
        }}
      />
      {children}
    </label>
  );
}

export function Segments<Value>({ label, choice, options }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {options.map(([name, value]) => (
        <Option key={name} group={label} choice={choice} value={value}>
          {name}
        </Option>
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
