/** Above the board, clear of the player's hand: the word being made, and the last one's fate. */

import type { ComponentChildren } from "preact";
import { rulesOf, type Verdict } from "../../engine/boggle/game";
import { wordPoints } from "../../engine/boggle/record";
import { countGames } from "../../storage/games";
import type { Outcome, Session } from "../boggle/session";
import { Meaning, useLexicon } from "../boggle/words";
import { Icon, type IconName } from "../kit/Icon";
import { classes } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { defineHref } from "../kit/WordLink";
import type { WordEntry } from "./entry";
import "./feedback.css";

const REFUSALS: Record<Exclude<Verdict, "valid">, { icon: IconName; reason: string }> = {
  repeat: { icon: "repeat", reason: "Already played" },
  short: { icon: "short", reason: "Too short" },
  "off-board": { icon: "board", reason: "Not on this board" },
  "not-a-word": { icon: "close", reason: "Not a word" },
};

interface Props {
  session: Session;
  entry: WordEntry;
  onKey: (event: KeyboardEvent) => boolean;
}

export function Feedback({ session, entry, onKey }: Props) {
  const game = session.game.value;
  const lexicon = useLexicon(game.lexicon);
  const isNewcomer = useAsync(async () => (await countGames()) <= 1, []).value;
  const text = entry.text.value;
  const outcome = session.paused.value ? null : entry.outcome.value;
  const isFresh = game.entries.length === 0 && !session.paused.value;
  return (
    <section class={classes("feedback", text && "drafting")} aria-label="Your word">
      <WordField session={session} entry={entry} onKey={onKey} />
      <div class="verdict" role="status">
        {outcome && (
          <Result key={outcome.serial} {...outcome}>
            <Meaning lexicon={lexicon} word={outcome.word} />
          </Result>
        )}
        {!outcome && isFresh && isNewcomer && <Hint min={rulesOf(game).min} />}
      </div>
    </section>
  );
}

/** A real field, so that a phone can raise its keyboard. Other keyboards need not focus it. */
function WordField({ session, entry, onKey }: Props) {
  const text = entry.text.value;
  return (
    <input
      type="text"
      class={classes("draft word", entry.path.value.length === 0 && "astray")}
      style={{ "--letters": text.length }}
      aria-label="Type a word"
      value={text}
      disabled={session.paused.value}
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck={false}
      enterkeyhint="send"
      onKeyDown={(event) =>
        !event.ctrlKey && !event.metaKey && onKey(event) && event.preventDefault()
      }
      onInput={({ currentTarget: field }) => {
        // A keyboard on a screen may send its space as text, with no key to hear.
        const isFinished = /\s$/.test(field.value);
        entry.type(field.value);
        if (isFinished) entry.submit();
        if (field.value.toUpperCase() !== entry.text.value) field.value = entry.text.value;
      }}
    />
  );
}

function Result({ word, verdict, children }: Outcome & { children: ComponentChildren }) {
  const size = { "--letters": word.length };
  if (verdict === "valid") {
    return (
      <>
        <p class="verdict-word valid" style={size}>
          <span class="word">{word}</span> <span class="gain">+{wordPoints(word)}</span>
        </p>
        <a class="verdict-note" href={defineHref(word)} title={`Define ${word}`}>
          <b>{word}: </b>
          {children}
        </a>
      </>
    );
  }
  const { icon, reason } = REFUSALS[verdict];
  const isInvalid = verdict === "off-board" || verdict === "not-a-word";
  return (
    <>
      <p class="verdict-word invalid word" style={size}>
        {isInvalid && word}
      </p>
      <p class={classes("verdict-note refusal", isInvalid && "invalid")}>
        <Icon name={icon} /> {reason}
      </p>
    </>
  );
}

function Hint({ min }: { min: number }) {
  return (
    <div class="hint">
      <h2 class="verdict-word">Find words</h2>
      <p class="verdict-note">
        Drag through touching tiles, or type.
        <br />
        {min} letters or more. Longer scores more.
      </p>
    </div>
  );
}
