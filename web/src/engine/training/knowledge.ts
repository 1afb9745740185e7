/**
 * The chance that a player knows a word, from their games and their answers to cards.
 *
 * A word starts at the player's level in its grade. Finding or recalling it settles the matter. A
 * miss in a game counts only as far as the player found that game's easy words, so a miss in a
 * short or abandoned game proves little. Only the words on a board are judged by it, never their
 * whole anagram group. Knowing a word is kept apart from seeing it on a board: see `missChance`.
 */

import { GRADES, type Grade, isHarder } from "../grades";
import { DAY } from "./card";

/** For each grade, the share of its words that the player knows. */
export type Levels = Record<Grade, number>;

/** What a game shows: the words found, in the order played, and the rest of the board's words. */
export interface SeenGame {
  at: number;
  found: string[];
  missed: string[];
}

/** What an answer to a card, or to the placement, shows. */
export interface SeenAnswer {
  at: number;
  words: string[];
  /** The words that the player gave. Undefined if they failed and we cannot tell on which. */
  found: string[] | undefined;
  isOnBoard: boolean;
}

interface Belief {
  /** The chance that it was known, and when. Undefined until it has been found or asked for. */
  settled?: { chance: number; at: number };
  /** The games that missed it since then, each weighted by its `effort`. */
  looks: number;
  /** How many times it has been recalled since it was last failed. Undefined if it never was. */
  recalls?: number;
  /** Whether a card has asked for it. It then says nothing more about the rest of its grade. */
  isAsked: boolean;
  /** In all games: the times that it was found, and its misses, weighted by `effort`. */
  finds: number;
  misses: number;
}

const UNSEEN: Belief = { looks: 0, isAsked: false, finds: 0, misses: 0 };

/** A casual player's levels. They count for as much as `STARTING_WORDS` answers in each grade. */
const STARTING_LEVELS: Levels = { D: 0.97, C: 0.85, B: 0.55, A: 0.2, S: 0.08 };
const STARTING_WORDS = 3;

const SURE = 0.98;
/** The chance of failing a jumble whose words are all known. */
const SLIP = 0.1;
/** A drill points at the word, so a miss there counts for this many games. */
const DRILL_LOOKS = 2;
/** A learnt word is forgotten with this half-life, which triples with each recall. */
const HALF_LIFE = 5 * DAY;

export class Knowledge {
  private readonly beliefs = new Map<string, Belief>();
  private readonly grades = new Map<string, Grade>();
  private tallies = byGrade((grade) => ({
    known: STARTING_WORDS * STARTING_LEVELS[grade],
    tried: STARTING_WORDS,
  }));

  constructor(private readonly gradeOf: (word: string) => Grade | undefined) {}

  get levels(): Levels {
    return byGrade((grade) => this.level(grade));
  }

  /** The words whose chance may differ from the level of their grade. */
  seenWords(): Iterable<string> {
    return this.beliefs.keys();
  }

  chance(word: string, now: number, level = this.level(this.grade(word))): number {
    const { settled, looks, recalls } = this.belief(word);
    const halfLife = recalls === undefined ? Infinity : HALF_LIFE * 3 ** recalls;
    const age = Math.max(0, now - (settled?.at ?? now));
    const before = settled ? settled.chance * 0.5 ** (age / halfLife) : level;
    // Bayes' rule. `overlooked` is the chance of that many misses if the word is known. It falls
    // slowly, because a player can know a word and still never see it on a board.
    const overlooked = 1 / (1 + looks / 2) ** 2;
    return (before * overlooked) / (before * overlooked + 1 - before);
  }

  /** The chance of missing a word in a thorough search: by not knowing it, or by not seeing it. */
  missChance(word: string, now: number): number {
    const { finds, misses } = this.belief(word);
    return 1 - (this.chance(word, now) * (finds + 2)) / (finds + misses + 2);
  }

  /** The share of a game's easy words that were found, which says how hard the player looked. */
  effort({ found, missed }: SeenGame, isCounted = (_word: string) => true, usual = 0): number {
    const count = (words: string[]) => words.filter((w) => isCounted(w) && this.isEasy(w)).length;
    return (count(found) + usual) / (count(found) + count(missed) + 1);
  }

  addGame(game: SeenGame): void {
    // Long words are harder to see, so each length has its own effort.
    const sizeOf = (word: string) => Math.min(word.length, 6);
    const usual = this.effort(game);
    const efforts = Array.from({ length: 7 }, (_, size) =>
      this.effort(game, (word) => sizeOf(word) === size, usual),
    );
    const found = new Set(game.found);
    for (const word of [...game.found, ...game.missed]) {
      const [belief, effort] = [this.belief(word), efforts[sizeOf(word)] as number];
      const { looks, finds, misses } = belief;
      if (!belief.isAsked && !this.isEasy(word)) this.tally(word, Number(found.has(word)), effort);
      this.beliefs.set(
        word,
        found.has(word)
          ? { ...recalled(belief, game.at), finds: finds + 1 }
          : { ...belief, looks: looks + effort, misses: misses + effort },
      );
    }
  }

  /** Returns a function that takes the answer back. */
  addAnswer({ at, words, found, isOnBoard }: SeenAnswer): () => void {
    const tallies = structuredClone(this.tallies);
    const before = words.map((word) => ({
      word,
      belief: this.belief(word),
      chance: this.chance(word, at),
    }));
    const passed = (1 - SLIP) * before.reduce((all, { chance }) => all * chance, 1);
    for (const { word, belief, chance } of before) {
      // If we cannot tell which word was failed, the blame goes to the least likely ones.
      const known = found ? Number(found.includes(word)) : (chance - passed) / (1 - passed);
      if (!belief.isAsked && !isOnBoard) this.tally(word, known, 1);
      const asked = { ...belief, isAsked: true };
      const after = found?.includes(word)
        ? recalled(asked, at)
        : isOnBoard
          ? { ...asked, looks: belief.looks + DRILL_LOOKS, recalls: 0 }
          : {
              ...asked,
              settled: { chance: known, at },
              looks: 0,
              recalls: relearnt(belief, known),
            };
      this.beliefs.set(word, after);
    }
    return () => {
      this.tallies = tallies;
      for (const { word, belief } of before) this.beliefs.set(word, belief);
    };
  }

  private belief(word: string): Belief {
    return this.beliefs.get(word) ?? UNSEEN;
  }

  private grade(word: string): Grade {
    if (!this.grades.has(word)) this.grades.set(word, this.gradeOf(word) ?? "S");
    return this.grades.get(word) as Grade;
  }

  private isEasy(word: string): boolean {
    return !isHarder(this.grade(word), "C");
  }

  private level(grade: Grade): number {
    return Math.min(SURE, this.tallies[grade].known / this.tallies[grade].tried);
  }

  private tally(word: string, known: number, tried: number): void {
    const tally = this.tallies[this.grade(word)];
    tally.known += known;
    tally.tried += tried;
  }
}

const recalled = (belief: Belief, at: number): Belief => ({
  ...belief,
  settled: { chance: SURE, at },
  looks: 0,
  recalls: belief.recalls === undefined ? undefined : belief.recalls + 1,
});

/** The count of recalls starts again only for the words that were probably the ones failed. */
const relearnt = ({ recalls }: Belief, known: number) => (known < 0.5 ? 0 : recalls);

const byGrade = <Value>(valueFor: (grade: Grade) => Value) =>
  Object.fromEntries(GRADES.map((grade) => [grade, valueFor(grade)])) as Record<Grade, Value>;
