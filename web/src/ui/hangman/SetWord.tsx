import { useState } from "preact/hooks";
import { LONGEST, letterCount, readSecret } from "../../engine/hangman/pattern";
import { Button } from "../kit/Button";
import { PLAIN_TYPING } from "../kit/keys";
import { Sheet } from "../kit/Sheet";
import { linkTo, share } from "../kit/share";
import { AFRESH } from "../kit/useGame";
import { puzzleHash } from "./Alone";

/** Makes a link to a word or a phrase of the player's own. It needs no server. */
export function SetWord() {
  const [typed, setTyped] = useState<string>();
  const secret = readSecret(typed ?? "");
  const link = secret && letterCount(secret) > 1 ? linkTo(puzzleHash(secret)) : undefined;
  const isWrong = !!typed?.trim() && !secret && !/[-'‘’]$/.test(typed);
  const send = () => link && share("Can you guess my Hangman?", link);
  return (
    <>
      <Button onClick={() => setTyped("")}>Set a word</Button>
      {typed !== undefined && (
        <Sheet title="Set a word for a friend" onClose={() => setTyped(undefined)}>
          <form class="stack" onSubmit={send}>
            <input
              {...PLAIN_TYPING}
              class="input"
              aria-label="Word or phrase"
              placeholder="A word or a phrase"
              maxLength={LONGEST}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <p class={isWrong ? "notice error" : "field-hint"} role="status">
              {isWrong
                ? "Use only the letters A to Z, spaces, hyphens and apostrophes."
                : "Type two letters or more, and check the spelling. Your friend plays it alone, at any time, with the lives that they choose."}
            </p>
            <Button type="submit" kind="primary" icon="share" disabled={!link}>
              Share the link
            </Button>
            <Button href={link && `${link}&${AFRESH}`} disabled={!link}>
              Play it on this device
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}
