import type { Rules } from "../../../engine/boggle/id";
import type { Sense } from "../../../engine/words/definitions";
import { ENGLISH, lexiconTitle } from "../../../engine/words/language";
import { anagrams, hooks, reverse } from "../../../engine/words/lookup";
import type { WordValues } from "../../../engine/words/values";
import { get } from "../../../network/api";
import type { Lexicon } from "../../../storage/lexicons";
import { mayShowIn } from "../../../storage/settings";
import { Loading } from "../../kit/Empty";
import { Figures } from "../../kit/Figures";
import { useValues } from "../../kit/lexicon";
import { classes, messageOf } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { WordChip } from "../WordChip";

const FIRST_SENSES = 4;

/** A hook is worth knowing if it brings a point in every 100 games. */
const WORTH_KNOWING = 0.01;

interface Props {
  word: string;
  rules: Rules;
  lexicon: Lexicon;
  /** Every installed lexicon in its language. */
  all: Lexicon[];
  /** Whether Define was opened by a link to this word, which may be in no lexicon. */
  isLinked: boolean;
  onWord: (word: string) => void;
}

export function WordCard({ word, rules, lexicon, all, isLinked, onWord }: Props) {
  const lexicons = [...new Set([lexicon, ...all])];
  const knowers = lexicons.filter(({ graph }) => graph.has(word));
  const source = knowers.at(0);
  const values = useValues(source ?? lexicon, rules.dice);
  const counts = (other: string) => other.length >= rules.min && lexicon.graph.has(other);
  const inAny = (find: (lexicon: Lexicon) => string[]) =>
    [...new Set(lexicons.flatMap(find))].filter(mayShowIn(lexicon.language)).sort();
  const jumbles = inAny(({ graph }) => anagrams(graph, word)).filter((other) => other !== word);
  const front = inAny(({ graph }) => hooks(graph, word).front.map((letter) => letter + word));
  const back = inAny(({ graph }) => hooks(graph, word).back.map((letter) => word + letter));
  const chips = { counts, onWord };
  const anadrome = {
    sign: "⇄",
    meaning: "anadrome",
    fits: (other: string) => other === reverse(word),
  };
  const valuable = {
    sign: "★",
    meaning: "worth knowing",
    fits: (other: string) => counts(other) && (values?.expectedPoints(other) ?? 0) >= WORTH_KNOWING,
  };
  return (
    <>
      <div class={classes("card stack word-card", !counts(word) && "foreign")}>
        <div role="status">
          <h3 class="word" style={{ "--letters": word.length }}>
            {word}
          </h3>
          <p class="small muted">{standing(word, rules, lexicon, knowers)}</p>
        </div>
        {source && <Senses key={word} word={word} lexicon={source} onWord={onWord} />}
        {source && <Worth word={word} values={values} />}
        {!source && isLinked && lexicon.language === ENGLISH && (
          <ServerSenses key={word} word={word} onWord={onWord} />
        )}
      </div>
      <Chips title="Anagrams" words={jumbles} flag={anadrome} {...chips} />
      <Chips title="Front hooks" words={front} mark="first" flag={valuable} {...chips} />
      <Chips title="Back hooks" words={back} mark="last" flag={valuable} {...chips} />
    </>
  );
}

function standing(word: string, { min }: Rules, lexicon: Lexicon, knowers: Lexicon[]): string {
  const own = lexiconTitle(lexicon.name);
  const names = knowers.map(({ name }) => lexiconTitle(name)).join(", ");
  if (knowers.length === 0) return `Not a word in ${own}`;
  if (!knowers.includes(lexicon)) return `Not in ${own}, but in ${names}`;
  return `In ${names}${word.length < min ? `, but under the minimum of ${min} letters` : ""}`;
}

function Senses({ word, lexicon, onWord }: Pick<Props, "word" | "lexicon" | "onWord">) {
  const { value: senses = [], error, loading } = useAsync(() => lexicon.senses(word), [lexicon]);
  if (loading)
    return <Loading>Fetching the definition… A first run takes a while to prepare them.</Loading>;
  if (error) return <p class="muted">{messageOf(error)}</p>;
  if (lexicon.language === ENGLISH) {
    if (!senses.length) return <p class="muted">No definition is known.</p>;
    return <SenseList senses={senses} onWord={onWord} />;
  }
  // Outside English we have a word's true spellings and stem. Wiktionary has its meaning.
  const { code, name } = lexicon.language;
  const spelt = senses.find(({ source }) => source === "spelling");
  const spellings = (spelt?.text ?? word.toLowerCase()).split(", ");
  return (
    <>
      <SenseList senses={senses.filter((sense) => sense !== spelt)} onWord={onWord} />
      {spellings.map((spelling) => (
        <a
          key={spelling}
          class="button"
          href={`https://${code}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`}
          target="_blank"
          rel="noreferrer"
        >
          <span>
            <b lang={code}>{spelling}</b> in the {name} Wiktionary
          </span>
        </a>
      ))}
    </>
  );
}

/** The pack defines only its lexicons' words. A server, if there is one, knows others too. */
function ServerSenses({ word, onWord }: Pick<Props, "word" | "onWord">) {
  const ask = () => get<{ definitions: Sense[] }>(`words/${word}`);
  const senses = useAsync(ask, []).value?.definitions;
  return senses?.length ? <SenseList senses={senses} onWord={onWord} /> : null;
}

const headingOf = (sense?: Sense) => sense && [sense.part, sense.root, sense.source].join();

function SenseList({ senses, onWord }: { senses: Sense[]; onWord: Props["onWord"] }) {
  const heading = ({ part, root, form, source }: Sense) => (
    <p class="sense-heading row spread small muted">
      <span>
        <i>{part}</i>
        {root && `${part && ", "}${form ?? "form"} of `}
        {root && (
          <button type="button" class="word" onClick={() => onWord(root)}>
            {root}
          </button>
        )}
      </span>
      <small>{source}</small>
    </p>
  );
  // Senses of one part of speech, root and source share a heading.
  const item = (sense: Sense, place: number, list: Sense[]) => (
    <li key={place}>
      {headingOf(sense) !== headingOf(list[place - 1]) && heading(sense)}
      <p class="sense">{sense.text}</p>
    </li>
  );
  const rest = senses.slice(FIRST_SENSES);
  return (
    <div>
      <ol>{senses.slice(0, FIRST_SENSES).map(item)}</ol>
      {rest.length > 0 && (
        <details class="more">
          <summary>{rest.length} more</summary>
          <ol>{rest.map(item)}</ol>
        </details>
      )}
    </div>
  );
}

function Worth({ word, values }: { word: string; values?: WordValues }) {
  const ranks = values?.percentiles(word);
  const top = (rank?: number) => (rank === undefined ? "–" : `${rank}%`);
  return (
    <div class="worth-figures stack gap-2 centred">
      <Figures
        items={[
          ["Grade", values?.grade(word) ?? "–"],
          ["Frequency", top(ranks?.frequency)],
          ["Score", top(ranks?.score)],
          ["Anagram", top(ranks?.anagram)],
        ]}
      />
      <small>Percentiles: lower is commoner, or worth more points.</small>
    </div>
  );
}

interface ChipsProps {
  title: string;
  words: string[];
  /** Whether a word counts under the rules in force. The rest are greyed. */
  counts: (word: string) => boolean;
  /** The letter to highlight. */
  mark?: "first" | "last";
  /** A sign for some of the words. The heading says what it means. */
  flag?: { sign: string; meaning: string; fits: (word: string) => boolean };
  onWord: Props["onWord"];
}

export function Chips({ title, words, counts, mark, flag, onWord }: ChipsProps) {
  if (words.length === 0) return null;
  return (
    <section class="stack chips gap-2" aria-label={title}>
      <header class="spread">
        <h3 class="caption">{title}</h3>
        {flag && words.some(flag.fits) && (
          <small>
            {flag.sign} {flag.meaning}
          </small>
        )}
      </header>
      <div class="row">
        {words.map((word) => (
          <WordChip
            key={word}
            class={!counts(word) && "foreign"}
            title={counts(word) ? undefined : "Does not count under your settings"}
            aria-label={flag?.fits(word) ? `${word}, ${flag.meaning}` : undefined}
            data-sign={flag?.fits(word) ? flag.sign : undefined}
            onClick={() => onWord(word)}
          >
            <span>
              {mark === "first" && <mark>{word[0]}</mark>}
              {word.slice(mark === "first" ? 1 : 0, mark === "last" ? -1 : undefined)}
              {mark === "last" && <mark>{word.at(-1)}</mark>}
            </span>
          </WordChip>
        ))}
      </div>
    </section>
  );
}
