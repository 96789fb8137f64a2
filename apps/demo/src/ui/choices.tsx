import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: Props<Value> & { disabled?: boolean }): VNode {
  const id = useId();
  function choose(index: number): void {
    const option = props.options[index];
    if (option) props.onChange(option[0]);
  }
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons, drawn as one bar. */
export function Segments<Value extends string>(props: Props<Value>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, text]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

/** Options that are shown by their own names: `"no-tap"` as "No-tap". */
export function named<Value extends string>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, capitalised(value)]);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
