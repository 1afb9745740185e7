import { useEffect, useState } from "preact/hooks";
import {
  advised,
  askToKeep,
  backedUp,
  notBackedUp,
  postponeReminder,
  REMINDER_GAMES,
} from "../../../storage/keeping";
import { pause } from "../../../storage/waiting";
import { loadedApart } from "../../kit/apart";
import { Sheet } from "../../kit/Sheet";
import { useAsync } from "../../kit/useAsync";
import { route } from "../router";
import { Notice } from "./Notice";
import { isHomeScreenApp, isSafariTab, SafariSteps } from "./safari";

const Backups = loadedApart(async () => (await import("./Backups")).Backups);

/** The pages that show no game and no card. */
const RESTING_PAGES = ["home", "score", "stats", "settings"];

/** The page's own reads of the database go first. */
const PAGE_FIRST_MS = 500;

/** Any visit may be the last before Safari's seven days run out, so it reminds this often. */
const SAFARI_REMINDER_MS = 2 * 24 * 60 * 60 * 1000;

/** Warns that the browser may lose the player's history, and offers a way to keep it. */
export function KeepingNotice({ quiet }: { quiet: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const { page } = route.value;
  const isResting = !quiet && RESTING_PAGES.includes(page);
  const { value: size = 0 } = useAsync(
    async () => (isResting || (isSafariTab && !quiet) ? pause(PAGE_FIRST_MS).then(notBackedUp) : 0),
    [isResting, quiet, backedUp.value],
  );
  useEffect(() => void (isResting && size > 0 && askToKeep()), [isResting, size]);

  const open = () => setOpen(true);
  const onAdvised = () => {
    if (!advised.value) postponeReminder();
    advised.value = "true";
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
  if (!advised.value && (isSafariTab || isHomeScreenApp)) {
    return (
      <Notice key="safari" hidden={quiet} action={["What to do", open]} onDismiss={onAdvised}>
        {isSafariTab
          ? "Safari erases your games after a week away."
          : "Games played in Safari are not in this app."}
      </Notice>
    );
  }
  const isOverdue = isSafariTab && size > 0 && Date.now() - +backedUp.value > SAFARI_REMINDER_MS;
  if (!isOverdue && (page !== "home" || size < REMINDER_GAMES)) return null;
  return (
    <Notice key="backup" action={["Back up", open]} onDismiss={postponeReminder}>
      {isOverdue
        ? "Safari will erase your games if you are away for a week."
        : "Much of your history is only in this browser."}
    </Notice>
  );
}
