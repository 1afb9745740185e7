import { useState } from "preact/hooks";
import { randomSecret } from "../../engine/guessing/puzzles";
import type { Variant } from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { type Duel, newDuel, STRENGTHS, type Strength } from "../../engine/jotto/duel";
import { languageOf } from "../../engine/words/language";
import { settings } from "../../storage/settings";
import { WordField } from "../guessing/WordField";
import { Button } from "../kit/Button";
import { Segmented } from "../kit/Segmented";
import { setting } from "../kit/setting";
import { Fault } from "../kit/Trouble";

const LEVELS: Record<Strength, { name: string; hint: string }> = {
  casual: { name: "Casual", hint: "It recalls only its last two counts." },
  keen: { name: "Keen", hint: "It recalls its last three counts." },
  expert: { name: "Expert", hint: "It forgets nothing, and looks ahead." },
};

interface Props {
  variant: Variant;
  lists: WordLists;
  onStart: (duel: Duel) => void;
}

export function Setup({ variant, lists, onStart }: Props) {
  const { length, language, lexicon } = variant;
  const strength = settings.value.jottoStrength;
  const [own, setOwn] = useState("");
  const [fault, setFault] = useState("");
  const start = () => {
    const duel = newDuel(randomSecret(lists), strength, own || null, Date.now());
    if (own && own.length < length) setFault(`Your word needs ${length} letters.`);
    else if (own && !lists.words.includes(own)) setFault(`The computer does not know ${own}.`);
    else onStart({ ...duel, ...(language && { language, lexicon }) });
  };
  return (
    <form class="jotto-setup stack centred" onSubmit={start}>
      <header class="stack gap-2">
        <h2 class="title">
          Think of a five-letter word{language && ` in ${languageOf(language).name}`}
        </h2>
        <p class="muted">
          The computer has one too. Take turns to guess. A guess earns a jot for each letter that it
          shares with the word.
        </p>
      </header>
      <div class="stack">
        <WordField
          label="Your word, if you want it counted for you"
          rules={variant}
          value={own}
          onInput={setOwn}
        />
        {fault ? (
          <Fault>{fault}</Fault>
        ) : (
          <p class="field-hint">
            Type it here to have the jots counted for you, or keep it in your head. The computer
            sees only the counts.
          </p>
        )}
      </div>
      <Segmented
        label="The computer's strength"
        hint={LEVELS[strength].hint}
        options={STRENGTHS.map((each) => [each, LEVELS[each].name])}
        {...setting("jottoStrength")}
      />
      <Button kind="primary" type="submit">
        Start
      </Button>
    </form>
  );
}
