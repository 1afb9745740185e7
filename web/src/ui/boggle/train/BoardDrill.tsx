/** A drill on a board. The player drags or types its words, and the app marks it. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { findPath } from "../../../engine/boggle/paths";
import { type Drill, isCueHidden } from "../../../engine/training/question";
import { RETIRE } from "../../../engine/training/sitting";
import type { Lexicon } from "../../../storage/lexicons";
import { Button, IconButton } from "../../kit/Button";
import { isOnControl, runCommand, useEnter, useKeys } from "../../kit/keys";
import { Meaning } from "../../kit/lexicon";
import { WordLink } from "../../kit/WordLink";
import { Stage } from "../BoardView";
import { clueTo } from "../clue";
import { handleKey } from "../play/controls";
import { WordDraft } from "../play/draft";
import { useTracing } from "../play/useTracing";
import { WordChip } from "../WordChip";
import type { DrillPlay } from "./play";
import { type CardProps, Tools, tool } from "./tools";
import { taskOf } from "./wording";
import "./drill.css";

export function BoardDrill({ trainer, turn, play }: CardProps & { play: DrillPlay }) {
  const { drill, board } = play;
  const outcome = play.outcome.value;
  // It is rated as soon as it is over, since the player may leave without tapping Next.
  useLayoutEffect(() => outcome && trainer.mark(turn, outcome), [outcome]);
  const draft = useMemo(() => new WordDraft(play), []);
  const tracing = useTracing(board, draft);
  // Once the two-letter word is found, the rest of the drill is its hooks.
  const isHooking = drill.kind === "twos" && (!!outcome || play.found.value.includes(drill.cue));
  const task: Drill = isHooking ? { ...drill, kind: "hooks" } : drill;
  const next = () => outcome && trainer.rate(turn, outcome);
  const retire = () => trainer.rate(turn, RETIRE);
  const pathOf = (word: string | undefined) => (word ? findPath(board, word) : undefined);
  function giveUp() {
    draft.submit(); // a word that was typed and not yet entered still counts
    play.turnOver();
  }

  useEnter(outcome && next);
  useKeys((event) => {
    if (!outcome) return handleKey(event, draft, { Escape: giveUp, "*": () => play.hint() });
    const space = isOnControl(event) ? undefined : next;
    return runCommand(event, { " ": space, k: retire, u: () => trainer.undo() });
  });

  const hinted = play.isHintShown.value ? pathOf(play.sought.value)?.[0] : undefined;
  const live = { ...tracing, path: draft.path.value, chosen: hinted, skipTab: true };
  return (
    <>
      <section class="drill-task stack gap-2 centred" aria-label="Drill">
        <h2 aria-live="polite">
          {turn.kind === "repeat" && <span class="badge">Once more</span>} {taskOf(task)}{" "}
          {!isCueHidden(task.kind) && <b class="word">{drill.cue}</b>}
        </h2>
        <Blanks play={play} />
        <div class="drill-note small muted" role="status">
          {draft.text.value && !outcome ? (
            <b class="word drill-draft">{draft.text.value}</b>
          ) : (
            <Status lexicon={trainer.lexicon} play={play} />
          )}
        </div>
      </section>
      <Stage board={board} {...(outcome ? { path: pathOf(play.chosen.value) } : live)} />
      <Tools trainer={trainer}>
        {outcome ? (
          <>
            <Button kind="quiet" {...tool(retire)}>
              I know {turn.words.length > 1 ? "these" : "this"}
            </Button>
            <Button kind="primary" {...tool(next)}>
              Next
            </Button>
          </>
        ) : (
          <>
            <IconButton icon="bulb" label="Hint (*)" {...tool(() => play.hint())} />
            <Button title="Esc" {...tool(giveUp)}>
              Show me
            </Button>
          </>
        )}
      </Tools>
    </>
  );
}

/** A blank for each word. A hidden cue shows its first letter, as there is nothing else to go on. */
function Blanks({ play }: { play: DrillPlay }) {
  function blank(word: string) {
    const mark = play.found.value.includes(word) ? "found" : "missed";
    if (mark === "found" || play.outcome.value) {
      const choice = { isChosen: word === play.chosen.value, ...tool(() => play.choose(word)) };
      return (
        <WordChip class={mark} aria-label={`${word}, ${mark}`} {...choice}>
          {word}
        </WordChip>
      );
    }
    const start = word === play.drill.cue ? word.charAt(0) : "";
    return (
      <span class="chip word blank" role="img" aria-label={`${word.length} letters ${start}`}>
        {start.padEnd(word.length, "_")}
      </span>
    );
  }
  return (
    <ul class="drill-blanks word-chips row centred">
      {play.words.map((word) => (
        <li key={word}>{blank(word)}</li>
      ))}
    </ul>
  );
}

/** Why an entry was refused, or the chosen word's meaning, or a meaning as the clue. */
function Status({ lexicon, play }: { lexicon: Lexicon; play: DrillPlay }) {
  const [chosen, sought, refusal] = [play.chosen.value, play.sought.value, play.refusal.value];
  const isClued = !play.outcome.value && (play.isHintShown.value || sought === play.drill.cue);
  if (sought && isClued) {
    const clue = clueTo(sought, lexicon);
    return (
      <p>
        {refusal && <b>{refusal}. </b>}
        {`Clue: ${sought.length} letters`}
        {clue && `, ${clue}`}
      </p>
    );
  }
  if (refusal || !chosen) return <p>{refusal || "Drag through touching tiles, or type."}</p>;
  return (
    <WordLink word={chosen} language={lexicon.language} class="drill-meaning">
      {chosen} <Meaning lexicon={lexicon} word={chosen} />
    </WordLink>
  );
}
