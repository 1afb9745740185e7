import { useState } from "preact/hooks";
import { STANDARD_LEXICONS } from "../../../engine/boggle/id";
import { ENGLISH, lexiconTitle } from "../../../engine/words/language";
import { chosenLanguage } from "../../../state/rules";
import { installedIn } from "../../../storage/lexicons";
import { settings } from "../../../storage/settings";
import { Segmented } from "../../kit/Segmented";
import { Sheet } from "../../kit/Sheet";
import { InstallLexicon } from "./InstallLexicon";

const EN_HINT = "ENABLE is from 1997. EN adds newer words, like EMAIL, and British spellings.";

/** The lexicons of the chosen language, if it has several. One that is missing can be installed. */
export function LexiconChoice({ onChange }: { onChange: (name: string) => void }) {
  const [wanted, setWanted] = useState<string>();
  const { lexicon } = settings.value;
  const language = chosenLanguage();
  const here = installedIn(language).map(({ name }) => name);
  const names = new Set([...(language === ENGLISH ? STANDARD_LEXICONS : []), ...here, lexicon]);
  if (names.size === 1) return null;

  function settleOn(name: string) {
    onChange(name);
    setWanted(undefined);
  }

  return (
    <>
      <Segmented
        label="Lexicon"
        hint={here.includes("en") && EN_HINT}
        options={[...names].map((name) => [name, lexiconTitle(name)])}
        value={wanted ?? lexicon}
        onChange={(name) => (here.includes(name) ? settleOn(name) : setWanted(name))}
      />
      {wanted && (
        <Sheet title="Lexicon" onClose={() => setWanted(undefined)}>
          <InstallLexicon
            name={wanted}
            onInstalled={() => settleOn(wanted)}
            onDecline={() => settleOn("enable")}
          />
        </Sheet>
      )}
    </>
  );
}
