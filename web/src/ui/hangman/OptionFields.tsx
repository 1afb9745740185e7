import { LIVES } from "../../engine/hangman/match";
import { Segmented } from "../kit/Segmented";
import { Switch } from "../kit/Switch";
import { setting } from "../kit/setting";

export function OptionFields() {
  const { value, onChange } = setting("hangman");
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

type LivesProps = { label: string; value: number; onChange: (lives: number) => void };

export function LivesField(props: LivesProps) {
  return (
    <Segmented {...props} hideLabel options={LIVES.map((count) => [count, `${count} lives`])} />
  );
}
