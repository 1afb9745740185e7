import type { Rules } from "./boggle/id";
import type { Grade } from "./grades";

export const DISPLAYS = ["hide", "show", "full"] as const;
export const THEMES = ["system", "light", "dark"] as const;

/** The rules and the timer are those of the next game. All else applies at once. */
export interface Settings extends Rules {
  /** The timer's length, or 0 for no timer. */
  seconds: number;
  /** The hardest words that count towards the goal. */
  grade: Grade;
  display: (typeof DISPLAYS)[number];
  theme: (typeof THEMES)[number];
  /** How many cards Today deals. */
  dailyTarget: number;
  /** Whether one or two letters, or ING, extend the last entry. */
  suffixShortcut: boolean;
  tapToSpell: boolean;
  /** Whether a new game may roll a board with few words. */
  poorBoards: boolean;
  /** Whether lists, goals, cards and hints include slurs and obscenities. */
  showOffensive: boolean;
  /** What other players see in links and rooms, or "" until the player has been asked. */
  name: string;
  /** Whether letters lie every which way, as real dice do. */
  rotateLetters: boolean;
  vibrate: boolean;
  colourBlind: boolean;
  /** Whether the trainer asks for a card's words to be typed. */
  typeAnswers: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  dice: "new",
  min: 3,
  lexicon: "enable",
  seconds: 180,
  grade: "C",
  display: "show",
  theme: "system",
  dailyTarget: 15,
  suffixShortcut: true,
  tapToSpell: false,
  poorBoards: false,
  showOffensive: false,
  name: "",
  rotateLetters: false,
  vibrate: true,
  colourBlind: false,
  typeAnswers: false,
};
