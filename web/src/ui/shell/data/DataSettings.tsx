import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { storageTrouble } from "../../../storage/database";
import { offline, saveData } from "../../../storage/offline";
import { catalogue } from "../../../storage/pack";
import { Button } from "../../kit/Button";
import { Icon, type IconName } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { useAsync } from "../../kit/useAsync";
import { Backups } from "./Backups";
import { isSafariTab, SafariSteps } from "./safari";

/** The part of Settings about the player's data: backups, working offline, and credits. */
export function DataSettings() {
  return (
    <div class="stack">
      <Backups />
      <Keeping />
      <OfflineStatus />
      <Credits />
    </div>
  );
}

function Status({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="line small muted">
      <Icon name={icon} />
      <div class="stack gap-2">{children}</div>
    </div>
  );
}

function Keeping() {
  const { value: isSafe } = useAsync(async () => navigator.storage.persisted(), []);
  if (storageTrouble.value) return <Status icon="alert">{storageTrouble.value}</Status>;
  if (isSafariTab)
    return (
      <Status icon="alert">
        <SafariSteps />
      </Status>
    );
  if (isSafe) return <Status icon="check">This browser will keep your data for good.</Status>;
  return (
    <Status icon="help">
      Your data is only in this browser, which may clear it to free space. Install the app to your
      home screen, or export now and then.
    </Status>
  );
}

function OfflineStatus() {
  const state = offline.value;
  switch (state.stage) {
    case "ready":
      return <Status icon="check">The games and the trainer work offline on this device.</Status>;
    case "saving":
      return (
        <Status icon="download">
          <label>
            Saving the words for offline use…
            <progress value={state.fraction} />
          </label>
        </Status>
      );
    case "failed":
      return (
        <Status icon="alert">
          <p>
            Not ready to work offline: {state.isFull ? "storage is full" : "a download failed"}.
          </p>
          <Button onClick={saveData}>Try again</Button>
        </Status>
      );
    case "unsupported":
      return (
        <Status icon="offline">
          {isSecureContext
            ? "This browser does not let the app work offline."
            : "To work offline, the app must be opened over HTTPS."}
        </Status>
      );
  }
}

function Credits() {
  const [isOpen, setOpen] = useState(false);
  const paragraphs = catalogue.value?.credits.flatMap((credit) => credit.split(/\n\s*\n/));
  if (!paragraphs?.length) return null;
  return (
    <>
      <Button kind="quiet" icon="book" onClick={() => setOpen(true)}>
        Data credits
      </Button>
      {isOpen && (
        <Sheet title="Credits" onClose={() => setOpen(false)}>
          {paragraphs.map((paragraph) => (
            <p key={paragraph} class="small">
              {paragraph}
            </p>
          ))}
        </Sheet>
      )}
    </>
  );
}
