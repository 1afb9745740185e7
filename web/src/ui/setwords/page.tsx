/** Set words: makes a link to a word or a list of the player's own. It needs no server. */

import { useState } from "preact/hooks";
import { tidied } from "../../engine/hangman/pattern";
import {
  LONGEST_CLUE,
  listNumber,
  MOST_ENTRIES,
  setCode,
  wordSetIn,
} from "../../engine/setwords/link";
import { faultOf, readList, SET_GAMES, type SetGame } from "../../engine/setwords/pasted";
import type { KeptList } from "../../engine/slots";
import { fold, LANGUAGES, type Language, languageOf } from "../../engine/words/language";
import { chosenLexicon, lexiconIn } from "../../storage/lexicons";
import { changeSlots, slot, slots } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { PLAIN_TYPING } from "../kit/keys";
import { Page } from "../kit/Page";
import { Segmented } from "../kit/Segmented";
import { Sheet } from "../kit/Sheet";
import { Fault } from "../kit/Trouble";
import { capitalised, plural } from "../kit/text";
import { offerUndo, toast } from "../kit/toast";
import { AFRESH } from "../kit/useGame";
import { Invitation } from "../rooms/Invitation";
import { navigate, type PageProps } from "../shell/router";
import "./setwords.css";

const GAMES = Object.keys(SET_GAMES) as SetGame[];
/** Far more than the longest list needs. More is not read, so that a wrong paste is refused at once. */
const LONGEST_TEXT = 20_000;

const keep = ({ game, code }: KeptList, list: KeptList | null) =>
  changeSlots({ [`setwords/list ${game} ${code}`]: list } as object);

export default function SetWordsPage({ route }: PageProps) {
  const game = GAMES.find((name) => name === route.path[0]) ?? "wordle";
  const [draft, setDraft] = slot("setwords/draft");
  const [shared, setShared] = useState<KeptList>();
  const language = languageOf(draft.language ?? chosenLexicon.value?.language.code);
  const { least, most, takesPhrases } = SET_GAMES[game];
  const isFromTogether = route.query.get("from") === "together";
  const choose = (name: SetGame) =>
    navigate(`#/setwords/${name}${isFromTogether ? "?from=together" : ""}`, { replace: true });
  const make = (code: string) => {
    const list = { game, code, made: Date.now() };
    keep(list, list);
    setShared(list);
  };
  const edit = ({ game, code }: KeptList) => {
    const { language, entries } = wordSetIn(code);
    const lines = entries.map(({ secret, clue }) => (clue ? `${secret}: ${clue}` : secret));
    setDraft({ text: lines.join("\n"), language: language.code });
    choose(game);
    window.scrollTo(0, 0);
    if (draft.text) offerUndo("Your words were replaced", "setwords/draft", draft);
  };
  return (
    <Page title="Set words" back={isFromTogether ? "#/together" : `#/${game}`}>
      <Segmented
        label="Game"
        hideLabel
        options={GAMES.map((name) => [name, capitalised(name)])}
        value={game}
        onChange={choose}
      />
      <label class="stack gap-1">
        <b>A word, or a list</b>
        <textarea
          {...PLAIN_TYPING}
          autocapitalize="none"
          class="input"
          rows={5}
          placeholder={"otter: It floats on its back\nbadger\nweasel, hedgehog"}
          value={draft.text}
          onInput={(event) => setDraft({ ...draft, text: event.currentTarget.value })}
        />
        <span class="field-hint">
          Type or paste up to {MOST_ENTRIES} {takesPhrases ? "words or phrases" : "words"} of{" "}
          {least} to {most} letters. Each may have a clue of up to {LONGEST_CLUE} characters.
        </span>
      </label>
      <label class="line">
        <b>Language</b>
        <select
          class="input"
          value={language.code}
          onChange={(event) => setDraft({ ...draft, language: event.currentTarget.value })}
        >
          {LANGUAGES.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Reading text={draft.text} game={game} language={language} onMake={make} />
      <Kept onShare={setShared} onEdit={edit} />
      {shared && <Sharing {...shared} onClose={() => setShared(undefined)} />}
    </Page>
  );
}

type ReadingProps = { text: string; game: SetGame; language: Language; onMake(code: string): void };

/** What was read, with each fault, and the button that makes a link of the words that fit. */
function Reading({ text, game, language, onMake }: ReadingProps) {
  const { heading, entries } = readList(text.length > LONGEST_TEXT ? "" : text);
  if (text.length > LONGEST_TEXT || entries.length > MOST_ENTRIES)
    return <Fault>A link holds {MOST_ENTRIES} words at most. Split this into shorter lists.</Fault>;
  if (game === "wordle" && chosenLexicon.value && !lexiconIn(language))
    return (
      <Fault>Wordle needs {language.name} words, which this site lacks. Hangman does not.</Fault>
    );
  const faults = entries.map((entry) => faultOf(entry, game, language));
  const unfit = faults.filter(Boolean).length;
  const tidy = entries.map(({ secret, clue }) => ({ secret: tidied(secret), clue }));
  const fit = tidy.filter((_, at) => !faults[at]);
  return (
    <>
      {heading && <p class="field-hint">“{heading}” was read as a heading, and left out.</p>}
      {entries.length > 0 && (
        <ol class="set-entries numbered" aria-label="Words read">
          {tidy.map(({ secret, clue }, at) => (
            <li key={at}>
              <b class="word">{secret}</b>{" "}
              {fold(language, secret) !== secret.toUpperCase() && (
                <small>(played as {fold(language, secret)}) </small>
              )}
              <span class="meaning">{clue}</span>
              {faults[at] && <p class="notice error">{faults[at]}</p>}
            </li>
          ))}
        </ol>
      )}
      <Button
        kind="primary"
        disabled={!fit.length}
        onClick={() => onMake(setCode({ language, entries: fit }))}
      >
        Make the link{unfit > 0 && ` without the ${plural(unfit, "word")} marked`}
      </Button>
    </>
  );
}

function Sharing({ game, code, onClose }: KeptList & { onClose: () => void }) {
  const address = `#/${game}?puzzle=${code}`;
  return (
    <Sheet title="Send this link" onClose={onClose}>
      <Invitation address={address} message={`Can you solve my ${capitalised(game)}?`} />
      <Button href={`${address}&${AFRESH}`}>Play it on this device</Button>
    </Sheet>
  );
}

function Kept({ onShare, onEdit }: Record<"onShare" | "onEdit", (list: KeptList) => void>) {
  const lists = Object.entries(slots.value)
    .flatMap(([name, list]) => (name.startsWith("setwords/list ") && (list as KeptList)) || [])
    .sort((one, other) => other.made - one.made);
  const remove = (list: KeptList) => {
    keep(list, null);
    toast("List deleted", { label: "Undo", run: () => keep(list, list) });
  };
  return (
    lists.length > 0 && (
      <section class="stack gap-1">
        <h2 class="caption">Your lists</h2>
        {lists.map((list) => {
          const { entries } = wordSetIn(list.code);
          const name = `${entries[0]?.secret}${entries[1] ? ` and ${entries.length - 1} more` : ""}`;
          return (
            <div key={list.game + list.code} class="set-kept line gap-1">
              <Button icon="share" onClick={() => onShare(list)}>
                {capitalised(list.game)} list {listNumber(list.code)}: {name}
              </Button>
              <IconButton icon="pencil" label={`Edit ${name}`} onClick={() => onEdit(list)} />
              <IconButton icon="close" label={`Delete ${name}`} onClick={() => remove(list)} />
            </div>
          );
        })}
      </section>
    )
  );
}
