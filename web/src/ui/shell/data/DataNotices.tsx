import { useEffect } from "preact/hooks";
import { storageTrouble } from "../../../storage/database";
import { applyUpdate, offline, startOffline, update } from "../../../storage/offline";
import { catalogue } from "../../../storage/pack";
import { current } from "../../boggle/current";
import { Toasts, toast } from "../../kit/toast";
import { KeepingNotice } from "./KeepingNotice";
import { LanguageOffer } from "./LanguageOffer";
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
