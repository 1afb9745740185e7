import { useSlot } from "../games/useSlot";
import { Segmented } from "../kit/Segmented";
import { Switch } from "../kit/Switch";

export interface Options {
  lives: number;
  evil: boolean;
}

export const LIVES = [6, 8, 10];

export function useOptions(): [Options | undefined, (options: Options) => void] {
  const [options, save] = useSlot("hangman/options", revive);
  return [options, ({ lives, evil }) => save({ version: 1, lives, evil })];
}

function revive(stored: unknown): Options & { version: 1 } {
  const { lives, evil } = (stored ?? {}) as Partial<Options>;
  return { version: 1, lives: LIVES.find((count) => count === lives) ?? 10, evil: evil === true };
}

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
        checked={value.evil}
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
