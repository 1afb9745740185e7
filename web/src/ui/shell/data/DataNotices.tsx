import { useEffect } from "preact/hooks";
import { ENGLISH, LANGUAGES } from "../../../engine/words/language";
import { storageTrouble } from "../../../storage/database";
import { chooseLanguage, chosenLexicon, lexiconIn } from "../../../storage/lexicons";
import { applyUpdate, offline, startOffline, update } from "../../../storage/offline";
import { catalogue } from "../../../storage/pack";
import { current, NEW_GAME } from "../../boggle/current";
import { Toasts, toast } from "../../kit/toast";
import { firstAddress, navigate, route } from "../router";
import { KeepingNotice } from "./KeepingNotice";
import { Notice } from "./Notice";

/** Notices about the player's data. While a Boggle clock runs, only failed saves show. */
export function DataNotices() {
  const quiet = !!current.value?.attended.value && !current.value.timeUp.value;
  useEffect(startOffline, []);
  const isNewlyReady = offline.value.stage === "ready" && offline.value.isNews;
  useEffect(() => void (isNewlyReady && toast("Ready to work offline")), [isNewlyReady]);
  const trouble = storageTrouble.value;
  const missing = catalogue.value?.missing.join(" ");
  return (
    <div class="data-notices" aria-live="polite">
      {trouble && (
        <Notice key={trouble} isError>
          <b>Not saving.</b> {trouble}
        </Notice>
      )}
      {missing && (
        <Notice key={missing} hidden={quiet}>
          {missing}
        </Notice>
      )}
      {update.value && (
        <Notice key="update" hidden={quiet} action={["Update", updateNow]}>
          A new version is ready.
        </Notice>
      )}
      <LanguageOffer />
      <KeepingNotice quiet={quiet} />
      <Toasts place="notices" />
    </div>
  );
}

async function updateNow(): Promise<void> {
  if (!(await applyUpdate())) toast("Close Anadrome’s other tabs first, as they use this version.");
}

/** On a first visit, offers the language that the browser likes best among the site's. */
function LanguageOffer() {
  if (firstAddress === undefined || chosenLexicon.value?.language !== ENGLISH) return null;
  const language = navigator.languages
    .map((tag) => LANGUAGES.find(({ code }) => code === tag.split("-")[0]))
    .find((liked) => liked && lexiconIn(liked));
  if (!language || language === ENGLISH) return null;
  const accept = () => {
    chooseLanguage(language);
    // A board that came by a link stays. The one that we rolled in English is replaced.
    if (!firstAddress && route.value.page === "play") navigate(NEW_GAME);
  };
  return <Notice action={["Switch", accept]}>Play with {language.name} words?</Notice>;
}
