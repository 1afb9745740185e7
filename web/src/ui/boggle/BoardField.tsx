/** The letters of a physical board, as they are typed in Settings or round a table. */

import { useMemo } from "preact/hooks";
import { type Board, formatBoard, parseBoard, roll } from "../../engine/boggle/board";
import { rulesFor } from "../../engine/boggle/id";
import { solve } from "../../engine/boggle/solve";
import { type Language, lexiconTitle } from "../../engine/words/language";
import { chosenRules } from "../../state/rules";
import { settings } from "../../storage/settings";
import { Field } from "../kit/Field";
import { useLexicon } from "../kit/lexicon";
import { messageOf } from "../kit/text";

/** A board as it is being typed, or why it is not one yet. Blank text gives neither. */
function read(text: string, language: Language): { board?: Board; fault?: string } {
  try {
    return text.trim() ? { board: parseBoard(text, language) } : {};
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** The board in a text, and the rules for its size. `game` has its words, once the lexicon loads. */
export function useTypedBoard(text: string) {
  const lexicon = useLexicon(settings.value.lexicon);
  const chosen = chosenRules(lexicon?.language);
  const { board, fault } = useMemo(() => read(text, chosen.language), [text, chosen.language]);
  const rules = board ? rulesFor(board.tiles.length, chosen) : chosen;
  const game = useMemo(() => {
    if (!board || !lexicon) return undefined;
    const solution = solve(board, lexicon.graph, rules.min).join(" ");
    return { ...board, board: formatBoard(board), solution, lexicon: lexicon.name };
  }, [board, lexicon, rules.min]);
  return { text, board, fault, rules, lexicon, game };
}

interface Props {
  typed: ReturnType<typeof useTypedBoard>;
  onInput: (text: string) => void;
  autofocus?: boolean;
}

export function BoardField({ typed: { text, fault, rules, lexicon }, ...field }: Props) {
  const { language, min } = rules;
  const label = `The board by rows${language.hasQu ? ", with Q for Qu" : ""}`;
  const sample = roll("new", 0, language).tiles.replace(/.{4}(?!$)/g, "$& ");
  const list = lexiconTitle(lexicon?.name ?? "…");
  return (
    <>
      <Field label={label} rows={2} placeholder={sample.toLowerCase()} value={text} {...field} />
      <p class="field-hint" role="status">
        {!text && "Any size from 2×2 to 8×8. "}
        {fault ?? `Words of ${min} letters or more count, from the ${list} word list.`}
      </p>
    </>
  );
}
