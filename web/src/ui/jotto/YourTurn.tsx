import { useEffect, useState } from "preact/hooks";
import { turnsIn } from "../../engine/guessing/progress";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { type Duel, isTheirTurn, type Pad, resumed } from "../../engine/jotto/duel";
import { hintsFor } from "../guessing/hints";
import { DraftTiles } from "../guessing/Tiles";
import { useGuessing } from "../guessing/useGuessing";
import { Button, IconButton } from "../kit/Button";
import { GiveUp } from "../kit/GiveUp";
import { HintButton } from "../kit/HintButton";
import { Keyboard, type KeyMark } from "../kit/Keyboard";
import { classes, plural } from "../kit/text";
import { PAD_HELP, PAD_LABELS, ScratchPad } from "./ScratchPad";

interface Props {
  duel: Duel;
  lists: WordLists;
  onChange: (changes: Partial<Duel>) => void;
}

/** The keyboard, which on a small screen shares its place with the scratch pad. */
export function YourTurn({ duel, lists, onChange }: Props) {
  const [marking, setMarking] = useState(false);
  const guessing = useGuessing(lists, duel, (guesses) => onChange({ guesses }));
  const { draft, refusal, keys } = guessing;
  // A guess that is sent during the computer's pause waits for the pause to end.
  const [waiting, setWaiting] = useState<string>();
  useEffect(() => {
    if (isTheirTurn(duel)) return;
    if (waiting === draft) keys.onEnter();
    setWaiting(undefined);
  }, [isTheirTurn(duel), waiting]);
  return (
    <div class={classes("jotto-yours", marking && "marking")}>
      <ScratchPad duel={duel} onChange={(pad) => onChange({ pad })} />
      <p role="status" class={classes("guess-status line centred", refusal && "refused")}>
        {refusal || (marking ? PAD_HELP : news(duel))}
        {duel.computer !== "hunting" && !duel.own && (
          <Button kind="quiet" onClick={() => onChange(resumed(duel))}>
            Undo
          </Button>
        )}
      </p>
      <div class="jotto-entry spread">
        <IconButton
          icon="pencil"
          label="Scratch pad"
          class={classes("jotto-pencil", marking && "primary")}
          aria-pressed={marking}
          onClick={() => setMarking(!marking)}
        />
        <DraftTiles {...guessing} />
        <HintButton game={duel} ask={() => hintsFor(duel)} onHelp={onChange} />
        <GiveUp onConfirm={() => onChange({ gaveUp: true })} />
      </div>
      <Keyboard
        {...keys}
        onEnter={() => (isTheirTurn(duel) ? setWaiting(draft) : keys.onEnter())}
        marks={keyMarks(duel.pad)}
      />
    </div>
  );
}

/** What the player's last guess earned, as a sentence. */
export function lastEarned(duel: Duel): string {
  const last = turnsIn<number>(duel).at(-1);
  return last ? `${last.guess} earned ${plural(last.reply, "jot")}.` : "";
}

function news(duel: Duel): string {
  if (duel.computer === "found") return "It found your word first. You can still find its word.";
  if (duel.computer === "stumped") return "You stumped it. Find its word to win.";
  if (!duel.guesses.length) return "You go first. Guess any five-letter word.";
  if (turnsIn(duel).at(-1)?.reply === duel.secret.length)
    return "Every letter! Try them in another order.";
  return `${lastEarned(duel)} ${isTheirTurn(duel) ? "Its turn…" : "Your turn."}`;
}

function keyMarks(pad: Pad): Record<string, KeyMark> {
  const marks: Record<string, KeyMark> = {};
  for (const [letter, mark] of Object.entries(pad)) {
    if (mark) marks[letter] = { tone: mark === "in" ? "right" : "out", label: PAD_LABELS[mark] };
  }
  return marks;
}
