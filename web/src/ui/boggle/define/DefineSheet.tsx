/** Define: looks a word up as it is typed, over whatever page is open. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rulesOf } from "../../../engine/boggle/game";
import type { Rules } from "../../../engine/boggle/id";
import { matches } from "../../../engine/words/lookup";
import { installed, type Lexicon, lexiconOrEnable, loadLexicon } from "../../../storage/lexicons";
import { mayShow, settings } from "../../../storage/settings";
import { Empty, Loading } from "../../kit/Empty";
import { PLAIN_TYPING } from "../../kit/keys";
import { Sheet } from "../../kit/Sheet";
import { Fault } from "../../kit/Trouble";
import { messageOf, plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { defineHref } from "../../kit/WordLink";
import { closeDefine, rewriteAddress } from "../../shell/router";
import { current } from "../current";
import { Chips, WordCard } from "./WordCard";
import "./define.css";

const MOST_MATCHES = 200;

const clean = (text: string) =>
  text
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^A-Z?*]/g, "")
    .slice(0, 64);

/** Uses the rules of the game being played, if any, and otherwise those in Settings. */
const rulesInForce = (): Rules =>
  current.value?.attended.value ? rulesOf(current.value.game.peek()) : settings.value;

export function DefineSheet({ opening }: { opening: string }) {
  const [query, setQuery] = useState(clean(opening));
  const field = useRef<HTMLInputElement>(null);
  const rules = rulesInForce();
  const { value: lexicon, error } = useAsync(() => lexiconOrEnable(rules.lexicon), [rules.lexicon]);
  const { value: all = [] } = useAsync(loadInstalled, [installed.value.length]);
  useLayoutEffect(() => setQuery(clean(opening)), [opening]);
  useLayoutEffect(() => {
    // A phone's keyboard would hide the word that was asked for.
    const wouldHide = opening && matchMedia("(pointer: coarse)").matches;
    if (!wouldHide) queueMicrotask(() => field.current?.focus());
  }, []);

  function ask(text: string) {
    setQuery(text);
    rewriteAddress(defineHref(text));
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
        class="input word query"
        aria-label="Word"
        placeholder="Type a word"
        value={query}
        {...PLAIN_TYPING}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          if (!event.repeat) clearOrLeave();
        }}
        onInput={({ currentTarget }) => {
          const typed = currentTarget.value;
          if (typed.toUpperCase() !== clean(typed)) currentTarget.value = clean(typed);
          if (typed.toUpperCase() === `${query} `) clearOrLeave();
          else ask(clean(typed));
        }}
      />
      {!query ? (
        <Empty icon="book" title="Look up any word">
          Use <kbd>?</kbd> for any letter and <kbd>*</kbd> for any run of them, as in Q?A*.
        </Empty>
      ) : error ? (
        <Fault>{messageOf(error)}</Fault>
      ) : !lexicon ? (
        <Loading />
      ) : /[?*]/.test(query) ? (
        <Matches pattern={query} lexicon={lexicon} min={rules.min} onWord={follow} />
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

async function loadInstalled(): Promise<Lexicon[]> {
  const loads = await Promise.allSettled(installed.value.map(({ name }) => loadLexicon(name)));
  return loads.flatMap((load) => (load.status === "fulfilled" ? [load.value] : []));
}

interface MatchesProps {
  pattern: string;
  lexicon: Lexicon;
  min: number;
  onWord: (word: string) => void;
}

function Matches({ pattern, lexicon, min, onWord }: MatchesProps) {
  const words = useMemo(
    () => matches(lexicon.graph, pattern, MOST_MATCHES + 1),
    [pattern, lexicon],
  );
  const isCut = words.length > MOST_MATCHES;
  const shown = words.slice(0, MOST_MATCHES).filter(mayShow);
  return (
    <Chips
      title={isCut ? `The first ${shown.length} words` : plural(shown.length, "word")}
      words={shown}
      counts={(word) => word.length >= min}
      onWord={onWord}
    />
  );
}
