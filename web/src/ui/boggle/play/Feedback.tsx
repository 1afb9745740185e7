/** The word being made and the verdict on the last. They sit above the board, clear of the hand. */

import type { ComponentChildren } from "preact";
import { rulesOf, type Verdict } from "../../../engine/boggle/game";
import { type BoggleGame, wordPoints } from "../../../engine/boggle/record";
import type { Entered, Playing } from "../../../state/playing";
import { countGames } from "../../../storage/games";
import type { Lexicon } from "../../../storage/lexicons";
import { Icon, type IconName } from "../../kit/Icon";
import { PLAIN_TYPING } from "../../kit/keys";
import { Meaning, useLexicon } from "../../kit/lexicon";
import { classes, plural } from "../../kit/text";
import { Toasts } from "../../kit/toast";
import { tidyField } from "../../kit/typing";
import { useAsync } from "../../kit/useAsync";
import { defineHref } from "../../kit/WordLink";
import type { WordDraft } from "./draft";
import "./feedback.css";

const REFUSALS: Record<Exclude<Verdict, "valid">, { icon: IconName; reason: string }> = {
  repeat: { icon: "repeat", reason: "Already played" },
  short: { icon: "short", reason: "Too short" },
  "off-board": { icon: "board", reason: "Not on this board" },
  "not-a-word": { icon: "close", reason: "Not a word" },
};

/** A board with fewer words than this is nearly empty, and a lexicon with fewer is the likely cause. */
const [FEW_ON_BOARD, FEW_IN_LEXICON] = [10, 10_000];

interface Props {
  session: Playing;
  draft: WordDraft;
  onKey: (event: KeyboardEvent) => boolean;
}

export function Feedback({ session, draft, onKey }: Props) {
  const game = session.game.value;
  const lexicon = useLexicon(game.lexicon, draft.language);
  const isNewcomer = useAsync(async () => (await countGames("boggle")) <= 1, []).value;
  const text = draft.text.value;
  const outcome = session.paused.value ? null : draft.outcome.value;
  const isFresh = game.entries.length === 0 && !session.paused.value && !outcome;
  const size = lexicon?.graph.size ?? Infinity;
  const isSparse = session.solution.length < FEW_ON_BOARD && size < FEW_IN_LEXICON;
  return (
    <section class={classes("feedback centred", text && "drafting")} aria-label="Your word">
      <WordField session={session} draft={draft} onKey={onKey} />
      <div class="verdict" role="status">
        {outcome && <Result key={outcome} {...outcome} game={game} lexicon={lexicon} />}
        {isFresh && isSparse && (
          <Tip title="Few words here">
            The word list has only {plural(size, "word")}, so its boards hide few.
          </Tip>
        )}
        {isFresh && !isSparse && isNewcomer && (
          <Tip title="Find words">
            Drag through touching tiles, or type.
            <br />
            {rulesOf(game).min}+ letters. Longer scores more.
          </Tip>
        )}
      </div>
      <Toasts place="page" />
    </section>
  );
}

/** A real input, so that a phone can show its keyboard. A physical keyboard needs no focus. */
function WordField({ session, draft, onKey }: Props) {
  const text = draft.text.value;
  return (
    <input
      type="text"
      class={classes("draft word", draft.path.value.length === 0 && "astray")}
      style={{ "--letters": text.length }}
      aria-label="Type a word"
      value={text}
      disabled={session.paused.value}
      {...PLAIN_TYPING}
      enterkeyhint="send"
      onKeyDown={(event) =>
        !event.ctrlKey && !event.metaKey && onKey(event) && event.preventDefault()
      }
      onInput={(event) => {
        // An on-screen keyboard may insert a space without sending a key event.
        const isFinished = /\s$/.test(event.currentTarget.value);
        const letters = tidyField(event, draft.language, text);
        if (letters !== undefined) draft.type(letters);
        if (isFinished) draft.submit();
      }}
    />
  );
}

function Result({
  word,
  verdict,
  game,
  lexicon,
}: Entered & { game: BoggleGame; lexicon?: Lexicon }) {
  const size = { "--letters": word.length };
  if (verdict === "valid") {
    const isBonus = game.required?.split(" ").includes(word) === false;
    return (
      <>
        <p class="verdict-word valid" style={size}>
          <span class="word">{word}</span> <span class="badge">+{wordPoints(word)}</span>
        </p>
        <a class="verdict-note clamp" href={defineHref(word)} title={`Define ${word}`}>
          {isBonus && <span class="badge">Bonus</span>}{" "}
          <b>{lexicon?.line(word) === "" ? word : `${word}: `}</b>
          <Meaning lexicon={lexicon} word={word} />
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
      <p class={classes("verdict-note refusal line centred gap-1", isInvalid && "invalid")}>
        <Icon name={icon} /> {reason}
        {verdict === "short" && `: ${rulesOf(game).min}+ letters`}
      </p>
    </>
  );
}

const Tip = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div>
    <h2 class="verdict-word">{title}</h2>
    <p class="verdict-note clamp">{children}</p>
  </div>
);
