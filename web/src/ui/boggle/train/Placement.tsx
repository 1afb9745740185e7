import { useState } from "preact/hooks";
import { toggled } from "../../../engine/lists";
import { slotIn } from "../../../engine/slots";
import { knownOverTime } from "../../../engine/training/growth";
import { historyOf } from "../../../engine/training/history";
import { placementWords } from "../../../engine/training/placement";
import type { Syllabus } from "../../../engine/training/syllabus";
import { slot } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Page } from "../../kit/Page";
import { toast } from "../../kit/toast";
import { WordChip } from "../WordChip";

export function Placement({ syllabus, onDone }: { syllabus: Syllabus; onDone: () => void }) {
  const [draft, save] = slot(slotIn("boggle/placing", syllabus.graph.language));
  const [earlier, keep] = slot(slotIn("boggle/placement", syllabus.graph.language));
  const [dealt] = useState(() => ({ words: placementWords(syllabus, Math.random), found: [] }));
  const { words, found }: { words: string[]; found: string[] } = draft ?? dealt;
  const toggle = (word: string) => save({ words, found: toggled(found, word) });
  function finish() {
    const placement = { at: Date.now(), words: found.length ? words : [], found };
    const known = knownOverTime(syllabus, historyOf(syllabus, [], [], placement), placement.at);
    const percent = 5 * Math.round(20 * (known.at(-1)?.share ?? 0));
    if (found.length) toast(`By those words, you know about ${percent}% of a board’s points`);
    if (found.length || !earlier) keep(placement);
    save(null);
    onDone();
  }
  return (
    <Page title="Your start">
      <p>
        <b>Tap the words that you know.</b>{" "}
        <span class="muted">All are valid, but most people know only some.</span>
      </p>
      <div class="placement-words word-chips">
        {words.map((word) => (
          <WordChip key={word} isChosen={found.includes(word)} onClick={() => toggle(word)}>
            {word}
          </WordChip>
        ))}
      </div>
      <Button kind={found.length ? "primary" : "quiet"} onClick={finish}>
        {found.length ? "Done" : "Skip"}
      </Button>
    </Page>
  );
}
