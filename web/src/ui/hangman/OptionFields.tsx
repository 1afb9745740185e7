import { LIVES, type Options } from "../../engine/hangman/match";
import { Segmented } from "../kit/Segmented";
import { Switch } from "../kit/Switch";

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function OptionFields({ value, onChange }: Props<Options>) {
  return (
    <>
      <LivesField
        label="Lives"
        value={value.lives}
        onChange={(lives) => onChange({ ...value, lives })}
      />
      <Switch
        label="Evil mode"
        hint="The word changes to dodge you."
        value={value.evil}
        onChange={(evil) => onChange({ ...value, evil })}
      />
    </>
  );
}

export function LivesField(props: Props<number> & { label: string }) {
  return (
    <Segmented {...props} hideLabel options={LIVES.map((count) => [count, `${count} lives`])} />
  );
}
