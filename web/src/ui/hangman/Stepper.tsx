import { IconButton } from "../kit/Button";
import type { IconName } from "../kit/Icon";

interface Props {
  /** What is counted, in the plural. */
  label: string;
  /** What is counted, when there is one. */
  single?: string;
  value: number;
  range: { least: number; most: number };
  onChange: (value: number) => void;
}

export function Stepper({ label, single = label, value, range, onChange }: Props) {
  const step = (name: string, icon: IconName, to: number) => (
    <IconButton
      icon={icon}
      label={`${name} ${label}`}
      disabled={to < range.least || to > range.most}
      onClick={() => onChange(to)}
    />
  );
  return (
    <div class="hang-stepper spread">
      {step("Fewer", "minus", value - 1)}
      <output class="number muted centred">
        <strong>{value}</strong> {value === 1 ? single : label}
      </output>
      {step("More", "add", value + 1)}
    </div>
  );
}
