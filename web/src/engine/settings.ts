/** The player's settings, with their defaults. The first four are those of the next Boggle game. */

import * as v from "valibot";
import { DICE, MINIMUMS } from "./boggle/id";
import { LONGEST_SECONDS } from "./boggle/record";
import { lexicon, upTo } from "./fields";
import { GRADES } from "./grades";
import { GAMES, USUAL_LENGTH } from "./guessing/variants";
import { OPTIONS } from "./hangman/match";
import { STRENGTHS } from "./jotto/duel";

export const DISPLAYS = ["hide", "show", "full"] as const;
export const THEMES = ["system", "light", "dark"] as const;

const flag = (usual: boolean) => v.optional(v.boolean(), usual);

export const SETTINGS = v.object({
  dice: v.optional(v.picklist(DICE), "new"),
  min: v.optional(v.picklist(MINIMUMS), 3),
  lexicon: v.optional(lexicon, "en"),
  /** The timer's length, or 0 for no timer. */
  seconds: v.optional(upTo(LONGEST_SECONDS), 180),
  /** The hardest words that count towards the goal. */
  grade: v.optional(v.picklist(GRADES), "C"),
  display: v.optional(v.picklist(DISPLAYS), "show"),
  theme: v.optional(v.picklist(THEMES), "system"),
  /** How many cards Today deals. */
  dailyTarget: v.optional(v.pipe(upTo(1000), v.minValue(1)), 15),
  /** Whether one or two letters, or ING, extend the last entry. */
  suffixShortcut: flag(true),
  tapToSpell: flag(false),
  /** Whether a new game may roll a board with few words. */
  poorBoards: flag(false),
  /** Whether lists, goals, cards and hints include slurs and obscenities. */
  showOffensive: flag(false),
  /** What other players see in links and rooms, or "" until the player has been asked. */
  name: v.optional(v.string(), ""),
  /** Whether letters lie every which way, as real dice do. */
  rotateLetters: flag(false),
  vibrate: flag(true),
  sound: flag(false),
  colourBlind: flag(false),
  /** Whether the trainer asks for a card's words to be typed. */
  typeAnswers: flag(false),
  hardWordle: flag(false),
  evilWordle: flag(false),
  wordleLength: v.optional(v.picklist(GAMES.wordle.lengths), USUAL_LENGTH),
  jottoStrength: v.optional(v.picklist(STRENGTHS), "casual"),
  hangman: v.optional(v.object(OPTIONS), { lives: 10, evil: false }),
});

export type Settings = v.InferOutput<typeof SETTINGS>;
