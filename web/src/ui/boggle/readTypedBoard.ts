import { type Board, parseBoard } from "../../engine/boggle/board";
import { messageOf } from "../kit/text";

/** A board as it is being typed, or why it is not one yet. Blank text gives neither. */
export function readTypedBoard(text: string): { board?: Board; fault?: string } {
  try {
    return text.trim() ? { board: parseBoard(text) } : {};
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
