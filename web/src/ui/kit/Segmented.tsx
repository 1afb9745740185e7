import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  /** Keeps the label for screen readers alone, as for tabs. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice among a few. It is a group of radio buttons, so the arrow keys work. */
export function Segmented<Value>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend class={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div class="segments">
        {props.options.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p class="field-hint">{props.hint}</p>}
    </fieldset>
  );
}
