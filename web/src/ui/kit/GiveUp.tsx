import { useState } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { Sheet } from "./Sheet";

/** Gives up a game, after asking. */
export function GiveUp({ onConfirm }: { onConfirm: () => void }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      <IconButton icon="flag" label="Give up" onClick={() => setAsking(true)} />
      {asking && (
        <Sheet title="Give up?" onClose={close}>
          <p>You will see the word, and the game counts as a loss.</p>
          <div class="actions">
            <Button onClick={close}>Keep playing</Button>
            <Button kind="danger" onClick={confirm}>
              Show the word
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
