import { Button } from "../kit/Button";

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
  return (
    <div class="hang-stepper spread">
      <Button
        kind="icon-only"
        aria-label={`Fewer ${label}`}
        disabled={value <= range.least}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <output class="number muted centred">
        <strong>{value}</strong> {value === 1 ? single : label}
      </output>
      <Button
        kind="icon-only"
        aria-label={`More ${label}`}
        disabled={value >= range.most}
        onClick={() => onChange(value + 1)}
      >
        +
      </Button>
    </div>
  );
}
