/** Define: looks a word up as it is typed, over whatever page is open. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rulesOf } from "../../../engine/boggle/game";
import type { Rules } from "../../../engine/boggle/id";
import { LONGEST_WORD } from "../../../engine/fields";
import { LANGUAGES, type Language } from "../../../engine/words/language";
import { matches } from "../../../engine/words/lookup";
import { chosenRules } from "../../../state/rules";
import {
  installed,
  installedIn,
  type Lexicon,
  lexiconIn,
  lexiconOrEnable,
  loadLexicon,
} from "../../../storage/lexicons";
import { anyCatalogue } from "../../../storage/pack";
import { mayShowIn, settings } from "../../../storage/settings";
import { Empty, Loading } from "../../kit/Empty";
import { PLAIN_TYPING } from "../../kit/keys";
import { More } from "../../kit/More";
import { Sheet } from "../../kit/Sheet";
import { Fault } from "../../kit/Trouble";
import { messageOf, plural } from "../../kit/text";
import { lettersIn, tidyField } from "../../kit/typing";
import { useAsync } from "../../kit/useAsync";
import { defineHref } from "../../kit/WordLink";
import { closeDefine, rewriteAddress } from "../../shell/router";
import { current } from "../current";
import { Chips, WordCard } from "./WordCard";
import "./define.css";

const MATCHES_AT_A_TIME = 200;

const WILDCARDS = "?*";

/** The language that the address asks for, as in `#/define/PAN?in=es`. */
const askedLanguage = () => LANGUAGES.find(({ code }) => location.hash.endsWith(`?in=${code}`));

/**
 * The rules of the game being played, if any, and otherwise those in Settings. If they are in
 * another language than the one asked for, this site's lexicon in that language takes over.
 */
async function load(asked?: Language): Promise<{ rules: Rules; lexicon: Lexicon }> {
  await anyCatalogue();
  const session = current.peek();
  let rules = session?.attended.peek() ? rulesOf(session.game.peek()) : chosenRules();
  if (asked && asked !== rules.language) {
    rules = { ...chosenRules(asked), lexicon: lexiconIn(asked) ?? asked.code };
  }
  const lexicon = await lexiconOrEnable(rules.lexicon);
  if (lexicon.language === rules.language) return { rules, lexicon };
  throw new Error(`This site has no ${rules.language.name} words.`);
}

export function DefineSheet({ opening }: { opening: string }) {
  const [text, setText] = useState(opening);
  const field = useRef<HTMLInputElement>(null);
  const asked = askedLanguage();
  const { value: { rules, lexicon } = {}, error } = useAsync(
    () => load(asked),
    [asked, settings.value.lexicon],
  );
  const { value: all = [] } = useAsync(
    () => loadInstalled(lexicon?.language),
    [lexicon, installed.value.length],
  );
  const clean = (typed: string) =>
    lexicon ? lettersIn(typed, lexicon.language, WILDCARDS).slice(0, LONGEST_WORD) : typed;
  const query = clean(text);
  useLayoutEffect(() => setText(opening), [opening]);
  useLayoutEffect(() => {
    // A phone's keyboard would hide the word that was asked for.
    const wouldHide = opening && matchMedia("(pointer: coarse)").matches;
    if (!wouldHide) queueMicrotask(() => field.current?.focus());
  }, []);

  function ask(word: string) {
    setText(word);
    rewriteAddress(defineHref(word, asked));
  }

  function follow(word: string) {
    ask(word);
    field.current?.closest("dialog")?.scrollTo(0, 0);
    if (!matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }

  const clearOrLeave = () => (query ? ask("") : closeDefine());
  return (
    <Sheet title="Define" class="tall define" hasAddress onClose={closeDefine}>
      <input
        ref={field}
        type="text"
        class="input word title"
        aria-label="Word"
        placeholder="Type a word"
        value={query}
        {...PLAIN_TYPING}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          if (!event.repeat) clearOrLeave();
        }}
        onInput={(event) => {
          const typed = event.currentTarget.value;
          const letters = lexicon
            ? tidyField(event, lexicon.language, query, { marks: WILDCARDS })
            : typed;
          if (typed.toUpperCase() === `${query.toUpperCase()} `) clearOrLeave();
          else if (letters !== undefined) ask(letters);
        }}
      />
      {!query ? (
        <Empty icon="book" title="Look up any word">
          Use <kbd>?</kbd> for any letter and <kbd>*</kbd> for any run of them, as in Q?A*.
        </Empty>
      ) : error ? (
        <Fault>{messageOf(error)}</Fault>
      ) : !lexicon || !rules ? (
        <Loading />
      ) : /[?*]/.test(query) ? (
        <Matches key={query} pattern={query} lexicon={lexicon} min={rules.min} onWord={follow} />
      ) : (
        <WordCard
          word={query}
          rules={rules}
          lexicon={lexicon}
          all={all}
          isLinked={query === clean(opening)}
          onWord={follow}
        />
      )}
    </Sheet>
  );
}

async function loadInstalled(language?: Language): Promise<Lexicon[]> {
  const loads = await Promise.allSettled(
    installedIn(language).map(({ name }) => loadLexicon(name)),
  );
  return loads.flatMap((load) => (load.status === "fulfilled" ? [load.value] : []));
}

interface MatchesProps {
  pattern: string;
  lexicon: Lexicon;
  min: number;
  onWord: (word: string) => void;
}

function Matches({ pattern, lexicon, min, onWord }: MatchesProps) {
  // A pattern like * fits a whole lexicon, so the search stops at what is shown.
  const [most, setMost] = useState(MATCHES_AT_A_TIME);
  const words = useMemo(() => matches(lexicon.graph, pattern, most + 1), [lexicon, most]);
  if (words.length === 0) return <p class="muted">No word fits.</p>;
  const isCut = words.length > most;
  const shown = words.slice(0, most).filter(mayShowIn(lexicon.language));
  return (
    <>
      <Chips
        title={`${isCut ? "The first " : ""}${plural(shown.length, "word")}`}
        words={shown}
        counts={(word) => word.length >= min}
        onWord={onWord}
      />
      {isCut && (
        <More key={most} label="More words" onMore={() => setMost(most + MATCHES_AT_A_TIME)} />
      )}
    </>
  );
}
