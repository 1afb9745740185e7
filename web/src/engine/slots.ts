/** What a page remembers that is neither a game nor a setting, and how each starts out. */

import * as v from "valibot";
import { BLANK_TABLE, TABLE } from "./boggle/table";
import { count, language, lexicon, time, word } from "./fields";
import { assistedGame, COLOURED_TURN, COUNTED_TURN, NO_TURNS } from "./guessing/turns";
import { OPTIONS } from "./hangman/match";
import { FIRST_POSITION, POSITION } from "./hangman/position";
import { CODE } from "./setwords/link";
import { ENGLISH, type Language } from "./words/language";

/** The words that a newcomer was shown, and those that they knew. */
const PLACING = v.object({ words: v.array(word), found: v.array(word) });

/** It has no words if the player skipped it. */
const PLACEMENT = v.object({ ...PLACING.entries, at: time });

export type Placement = v.InferOutput<typeof PLACEMENT>;

const KEPT_LIST = v.object({ game: v.picklist(["wordle", "hangman"]), code: CODE, made: time });

export type KeptList = v.InferOutput<typeof KEPT_LIST>;

export const SLOTS = v.object({
  "boggle/placement": v.nullish(PLACEMENT, null),
  "boggle/placing": v.nullish(PLACING, null),
  "boggle/table": v.optional(TABLE, BLANK_TABLE),
  "wordle/assist": v.optional(assistedGame(COLOURED_TURN), NO_TURNS),
  "jotto/assist": v.optional(assistedGame(COUNTED_TURN), NO_TURNS),
  /** `lives` is the number that the game began with. */
  "hangman/assist": v.optional(v.object({ ...POSITION.entries, lives: count }), FIRST_POSITION),
  /** The next game of "guess my word". */
  "hangman/mine": v.optional(
    v.object({ ...POSITION.entries, lives: OPTIONS.lives }),
    FIRST_POSITION,
  ),
  /** The lexicon that was in use when the player last left its language. */
  lexicon: v.optional(lexicon),
  "setwords/draft": v.optional(v.object({ text: v.string(), language }), { text: "" }),
  /** Each list that the player made has its own, named `setwords/list GAME CODE`. Null is deleted. */
  "setwords/list": v.nullish(KEPT_LIST, null),
});

/** There is also a slot for each board whose answers were read with no word played. */
export type Slots = v.InferOutput<typeof SLOTS> & { [board: `boggle/read ${string}`]: true };

/** A slot's own copy for a language, like "boggle/placement es". It is undefined until it is set. */
export const slotIn = <Name extends keyof Slots>(name: Name, language: Language) =>
  (language === ENGLISH ? name : `${name} ${language.code}`) as Name;
