import { useState } from "preact/hooks";
import { chosenLexicon } from "../../../storage/lexicons";
import { loadedApart } from "../../kit/apart";
import { Button } from "../../kit/Button";

const LanguageSheet = loadedApart(async () => (await import("./LanguageSheet")).LanguageSheet);

/** Shows the language that all four games are played in, and opens the list of others. */
export function LanguageButton({ kind }: { kind?: "quiet" }) {
  const [isOpen, setOpen] = useState(false);
  const name = chosenLexicon.value?.language.name;
  if (!name) return null;
  return (
    <>
      <Button
        kind={kind}
        icon="globe"
        aria-label={`Language: ${name}`}
        onClick={() => setOpen(true)}
      >
        <span>{name}</span>
      </Button>
      {isOpen && <LanguageSheet onClose={() => setOpen(false)} />}
    </>
  );
}
