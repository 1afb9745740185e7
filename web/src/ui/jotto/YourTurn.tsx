import { useEffect, useState } from "preact/hooks";
import { turnsIn } from "../../engine/guessing/progress";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { type Duel, isTheirTurn, marked, resumed } from "../../engine/jotto/duel";
import { hintsFor } from "../guessing/hintText";
import { DraftTiles } from "../guessing/Tiles";
import { useGuessing } from "../guessing/useGuessing";
import { Button, IconButton } from "../kit/Button";
import { GiveUp } from "../kit/GiveUp";
import { HintButton } from "../kit/HintButton";
import { Keyboard } from "../kit/Keyboard";
import { classes, plural } from "../kit/text";

const PAD_HELP = "Tap to cross out, again to ring.";
const KEY_MARKS = {
  out: { tone: "out", label: "crossed out" },
  in: { tone: "right", label: "ringed" },
} as const;

interface Props {
  duel: Duel;
  lists: WordLists;
  onChange: (changes: Partial<Duel>) => void;
}

/** The guess and the keyboard, which is also the scratch pad while the pencil is on. */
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
  const mark = (letter: string) => onChange({ pad: marked(duel.pad, letter) });
  const marks = Object.entries(duel.pad).map(([letter, each]) => [letter, KEY_MARKS[each]]);
  return (
    <div class={classes("jotto-yours", marking && "marking")}>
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
          class={classes(marking && "primary")}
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
        onTap={marking ? mark : undefined}
        marks={Object.fromEntries(marks)}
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
