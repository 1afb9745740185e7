import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  /** Each step's button and what it tells: how many words are left, a nudge, the best move. */
  steps: (readonly [label: string, told: ComponentChildren])[];
  /** The steps taken so far at this position. */
  taken: number;
  onStep: () => void;
  /** A daily game cannot be played again, so there a stray tap on the button takes no step. */
  isDaily?: boolean;
}

/** A button that takes the first step of help, and shows it in a sheet that offers the next. */
export function Help(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    if (!props.taken && !props.isDaily) props.onStep();
    setOpen(true);
  };
  return (
    <>
      <IconButton icon="bulb" label="Hint" onClick={open} />
      {isOpen && (
        <Sheet title="Hints" onClose={() => setOpen(false)}>
          {!props.taken && props.isDaily && <p>Each step counts as a hint in your result.</p>}
          <HelpSteps {...props} />
        </Sheet>
      )}
    </>
  );
}

/** The steps taken, and one button for the next. */
export function HelpSteps({ steps, taken, onStep }: Props) {
  const [next] = steps[taken] ?? [];
  return (
    <div class="stack">
      <div class="stack" aria-live="polite">
        {steps.slice(0, taken).map(([label, told]) => (
          <div key={label}>{told}</div>
        ))}
      </div>
      {next && (
        <Button icon="bulb" onClick={onStep}>
          {next}
        </Button>
      )}
    </div>
  );
}
