import { useEffect, useState } from "preact/hooks";
import {
  askToKeep,
  historySize,
  isAdvised,
  needsBackup,
  postponeReminder,
} from "../../../storage/keeping";
import { Sheet } from "../../kit/Sheet";
import { useAsync } from "../../kit/useAsync";
import { route } from "../router";
import { Backups } from "./Backups";
import { Notice } from "./Notice";
import { isHomeScreenApp, isSafariTab, SafariSteps } from "./safari";

/** The pages that show no game and no card. */
const RESTING_PAGES = ["home", "score", "stats", "settings"];

/** Warns that the browser may lose the player's history, and offers a way to keep it. */
export function KeepingNotice({ quiet }: { quiet: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const { page } = route.value;
  const isResting = !quiet && RESTING_PAGES.includes(page);
  const { value: size = 0 } = useAsync(async () => (isResting ? historySize() : 0), [isResting]);
  useEffect(() => void (isResting && size > 0 && askToKeep()), [isResting, size]);

  const open = () => setOpen(true);
  const onAdvised = () => {
    isAdvised.value = true;
    setOpen(false);
  };
  if (isOpen) {
    return (
      <Sheet title="Keep your games" onClose={onAdvised}>
        {(isSafariTab || isHomeScreenApp) && <SafariSteps />}
        <Backups />
      </Sheet>
    );
  }
  if (!isAdvised.value && (isSafariTab || isHomeScreenApp)) {
    return (
      <Notice key="safari" hidden={quiet} action={["What to do", open]} onDismiss={onAdvised}>
        {isSafariTab
          ? "Safari erases your games after a week away."
          : "Games played in Safari are not in this app."}
      </Notice>
    );
  }
  if (page !== "home" || !needsBackup(size)) return null;
  return (
    <Notice key="backup" action={["Back up", open]} onDismiss={postponeReminder}>
      Much of your history is only in this browser.
    </Notice>
  );
}
