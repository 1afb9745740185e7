import { type Board, parseBoard, roll } from "../../engine/boggle/board";
import type { Language } from "../../engine/words/language";
import { messageOf } from "../kit/text";

/** An example of how to type a board, like "roil erft aalo esow". */
export const sampleBoard = (language: Language): string =>
  roll("new", 0, language)
    .tiles.toLowerCase()
    .replace(/.{4}(?!$)/g, "$& ");

/** A board as it is being typed, or why it is not one yet. Blank text gives neither. */
export function readTypedBoard(
  text: string,
  language: Language,
): { board?: Board; fault?: string } {
  try {
    return text.trim() ? { board: parseBoard(text, language) } : {};
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
