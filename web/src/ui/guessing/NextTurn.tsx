import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Reply, recoloured, type Turn } from "../../engine/guessing/turns";
import type { Variant } from "../../engine/guessing/variants";
import { Button, IconButton } from "../kit/Button";
import { useEnter, useKeys } from "../kit/keys";
import { JotPicker } from "./Jots";
import { LetterTiles } from "./Tiles";
import { TurnRow } from "./TurnRow";
import { WordField } from "./WordField";

interface GuessProps {
  rules: Variant;
  first: boolean;
  onAdd: (guess: string) => void;
}

/** The first half of entering a turn: its guess. */
export function NextGuess({ rules, first, onAdd }: GuessProps) {
  const [typed, setTyped] = useState("");
  const isWhole = typed.length === rules.length;
  return (
    <form class="stack gap-2" onSubmit={() => isWhole && onAdd(typed)}>
      <div class="line">
        <WordField label="Your guess" rules={rules} value={typed} onInput={setTyped} />
        <IconButton
          icon="add"
          label="Add this guess"
          class={isWhole ? "primary" : undefined}
          type="submit"
          disabled={!isWhole}
        />
      </div>
      {first && <p class="field-hint">Type a guess from a game elsewhere.</p>}
    </form>
  );
}

interface Props {
  /** In Jotto its reply is not used: picking a count is what ends the turn. */
  turn: Turn;
  onChange: (reply: Reply) => void;
  /** `found` says that a Jotto guess was the secret. */
  onDone: (reply: Reply, found?: boolean) => void;
  onCancel: () => void;
}

/** The second half: the reply that the guess earned. */
export function NextReply({ turn, onChange, onDone, onCancel }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: "nearest" });
  }, [turn.guess]);
  useEnter(typeof turn.reply === "string" ? () => onDone(turn.reply) : undefined);
  useKeys(({ key }) => {
    const place = Number(key) - 1;
    if (typeof turn.reply === "number" || !(place >= 0 && place < turn.guess.length)) return false;
    onChange(recoloured(turn.reply, place));
    return true;
  });
  const cancel = <IconButton icon="close" label={`Remove ${turn.guess}`} onClick={onCancel} />;
  return (
    <div class="assist-reply stack" ref={frame} tabIndex={-1}>
      {typeof turn.reply === "string" ? (
        <>
          <TurnRow turn={turn} onChange={onChange}>
            {cancel}
          </TurnRow>
          <p class="field-hint">Tap each tile to match its colour.</p>
          <Button kind="primary" icon="check" onClick={() => onDone(turn.reply)}>
            They match
          </Button>
        </>
      ) : (
        <>
          <div class="line">
            <LetterTiles word={turn.guess} label={turn.guess} />
            {cancel}
          </div>
          <JotPicker
            guess={turn.guess}
            question="How many jots did it get?"
            found="That was the word"
            onPick={onDone}
          />
        </>
      )}
    </div>
  );
}
