import { useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../../../engine/words/language";
import { listLexicons } from "../../../network/install";
import {
  chooseLanguage,
  chosenLexicon,
  lexiconIn,
  refreshLexicons,
} from "../../../storage/lexicons";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { capitalised } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { InstallLexicon } from "./InstallLexicon";

const ownName = ({ code }: Language) =>
  capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

/** The site's languages, and those that its server could fetch. One tap chooses either kind. */
export function LanguageSheet({ onClose }: { onClose: () => void }) {
  const { value: listed, loading } = useAsync(() => refreshLexicons().then(listLexicons), []);
  const [wanted, setWanted] = useState<Language>();
  const canFetch = (code: string) =>
    listed?.can_install && listed.lexicons.some((each) => each.name === code && !each.installed);
  const choices = LANGUAGES.filter((language) => lexiconIn(language) || canFetch(language.code));

  function choose(language: Language) {
    if (!lexiconIn(language)) return setWanted(language);
    chooseLanguage(language);
    onClose();
  }

  return (
    <Sheet title={wanted?.name ?? "Language"} onClose={onClose}>
      {wanted ? (
        <InstallLexicon name={wanted.code} startsAtOnce onInstalled={() => choose(wanted)} />
      ) : (
        <>
          <div class="halves gap-2">
            {choices.map((language) => {
              const isChosen = language === chosenLexicon.value?.language;
              return (
                <Button
                  key={language.code}
                  kind={isChosen ? "primary" : undefined}
                  icon={lexiconIn(language) ? undefined : "download"}
                  aria-pressed={isChosen}
                  onClick={() => choose(language)}
                >
                  <span lang={language.code}>{ownName(language)}</span>
                </Button>
              );
            })}
          </div>
          <p class="field-hint">
            It applies to all four games, but the daily board is always in English.
            {!loading && choices.length === 1 && " Whoever runs this site can add other languages."}
          </p>
        </>
      )}
    </Sheet>
  );
}
