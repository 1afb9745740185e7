import { useEffect, useState } from "preact/hooks";
import { lexiconTitle } from "../../../engine/words/language";
import { type Installation, install, offer } from "../../../network/install";
import { Button, IconButton } from "../../kit/Button";
import { Loading } from "../../kit/Empty";
import { copy } from "../../kit/share";
import { Fault } from "../../kit/Trouble";
import { messageOf } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";

interface Props {
  name: string;
  /** For when the player has already asked for it. */
  startsAtOnce?: boolean;
  onInstalled?: () => void;
  /** Called by the button to use ENABLE instead. */
  onDecline?: () => void;
}

/** Says that a lexicon is missing, with a button or a command to install it. */
export function InstallLexicon({ name, startsAtOnce, onInstalled, onDecline }: Props) {
  const { value: terms } = useAsync(() => offer(name), [name]);
  const [progress, setProgress] = useState<Pick<Installation, "step" | "fraction">>();
  const [failure, setFailure] = useState("");
  const start = () => {
    setFailure("");
    setProgress({ step: "Starting", fraction: 0 });
    install(name, setProgress)
      .then(onInstalled, (error) => setFailure(messageOf(error)))
      .finally(() => setProgress(undefined));
  };
  useEffect(() => void (startsAtOnce && start()), []);
  if (!terms) return <Loading />;
  return (
    <div class="stack">
      {terms.notice && <p class="small">{terms.notice}</p>}
      {!terms.canInstall && <Command command={terms.command} hasServer={terms.hasServer} />}
      <Fault>{failure}</Fault>
      {progress ? (
        <label class="small muted">
          {progress.step}…
          <progress value={progress.fraction} />
        </label>
      ) : (
        <div class="row">
          {terms.canInstall && (
            <Button kind="primary" icon="download" onClick={start}>
              Install {lexiconTitle(name)}
            </Button>
          )}
          {onDecline && <Button onClick={onDecline}>Use ENABLE instead</Button>}
        </div>
      )}
    </div>
  );
}

function Command({ command, hasServer }: { command: string; hasServer: boolean }) {
  return (
    <>
      <p class="small">
        {hasServer
          ? "To install it, run this on the computer that serves Anadrome:"
          : "No server answers, so it cannot be installed from here. Whoever publishes this site can run this, then rebuild the site with it:"}
      </p>
      <p class="line centred">
        <code>{command}</code>
        <IconButton icon="copy" label="Copy the command" onClick={() => copy(command)} />
      </p>
    </>
  );
}
