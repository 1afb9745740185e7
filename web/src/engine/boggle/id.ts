/** Game IDs such as N3E0: the dice, the minimum length, the lexicon and a seed. */

import table from "../../../../src/anadrome/boggle/data/dice.json";
import { InputError } from "../errors";
import { ENGLISH, LANGUAGES, type Language } from "../words/language";

export const DICE = ["new", "old", "big"] as const;
export type Dice = (typeof DICE)[number];

/** The six faces of each die, for each language's sets. Python reads the same table. */
export const FACES: Record<string, { [Name in Dice]?: string[] }> = table;

export const diceOf = ({ code }: Language): Dice[] => DICE.filter((dice) => FACES[code]?.[dice]);

export const MINIMUMS = [3, 4, 5] as const;
type Minimum = (typeof MINIMUMS)[number];

/** The English lexicons with a letter of their own in an ID. */
export const STANDARD_LEXICONS = ["nwl", "enable", "csw"];

export const SEEDS = 10 ** 12;

const BIG_TILES = 25;

export interface Rules {
  dice: Dice;
  min: Minimum;
  /** A lexicon's name, in lower case. */
  lexicon: string;
  language: Language;
}

export interface GameId extends Rules {
  seed: number;
  /** Keeps the X in the ID of a player's own lexicon that is named like its language. */
  isOwn?: true;
}

export const usualMinimum = (dice: Dice): Minimum => (dice === "big" ? 4 : 3);

/**
 * The rules for a typed board. Its dice only choose its grades, so its size picks them. If they are
 * not the chosen dice, it takes their usual minimum.
 */
export function rulesFor(tiles: number, chosen: Rules): Rules {
  const small = chosen.dice === "big" ? "new" : chosen.dice;
  const dice = tiles >= BIG_TILES ? "big" : small;
  return dice === chosen.dice ? chosen : { ...chosen, dice, min: usualMinimum(dice) };
}

/** A language's lexicon goes by its code. Any other is X, and then its code unless it is English. */
export function lexiconPart({ lexicon, language, isOwn }: GameId): string {
  if (lexicon === language.code && !isOwn) return lexicon;
  if (language !== ENGLISH) return `x${language.code}`;
  return STANDARD_LEXICONS.includes(lexicon) ? lexicon.charAt(0) : "x";
}

export const formatId = (id: GameId): string =>
  `${id.dice[0]}${id.min}${lexiconPart(id)}${id.seed}`.toUpperCase();

/** Reads an ID in either case. X stands for `ownLexicon`, which the ID alone does not name. */
export function parseId(text: string, ownLexicon?: string): GameId {
  const id = text.trim().toLowerCase();
  const dice = DICE.find((name) => name[0] === id[0]);
  const min = MINIMUMS.find((length) => String(length) === id[1]);
  const [, own, part = "", seed = ""] = id.match(/^..(x?)([a-z]*)(.*)/s) ?? [];
  const named = LANGUAGES.find(({ code }) => code === part);
  const language = named ?? ENGLISH;
  const isOwn = own && (named || !part);
  const standard = own ? undefined : STANDARD_LEXICONS.find((name) => name[0] === part);
  const lexicon = isOwn ? ownLexicon : (named?.code ?? standard);
  if (!dice) throw new InputError("An ID starts with its dice: N, O or B.");
  if (!min) throw new InputError("An ID's second character is the minimum length: 3, 4 or 5.");
  if (!lexicon && isOwn) throw new InputError("X is a player's own lexicon: use its link.");
  if (!lexicon) throw new InputError("An ID's lexicon is N, E, C, or a language's code like FR.");
  if (!/^\d{1,12}$/.test(seed)) throw new InputError("An ID ends in a seed of 1 to 12 digits.");
  if (!diceOf(language).includes(dice))
    throw new InputError(`${language.name} has no ${dice} dice.`);
  const rules = { dice, min, lexicon, language, seed: Number(seed) };
  return isOwn && lexicon === language.code ? { ...rules, isOwn: true } : rules;
}

/** The digits of a day like "2030-01-31", with which the seeds of its boards begin. */
export const seedOf = (day: string): number => Number(day.replaceAll("-", ""));

const DAY = "(2\\d{3})(0[1-9]|1[0-2])([0-3]\\d)";
const DAILY_BOARD = new RegExp(`^N3E${DAY}\\d\\d$`);
export const DAILY_PUZZLE = new RegExp(`^N4[A-Z]+${DAY}\\d{4}$`);

/** The day of a daily board, read from its ID. Undefined for any other game. */
export const dayOf = (id: string, daily = DAILY_BOARD): string | undefined =>
  id.match(daily)?.slice(1).join("-");
