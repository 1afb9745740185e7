/** What is left after some turns, and what to guess next. */

import { languageOf } from "../words/language";
import { type Conflict, conflictIn } from "./conflicts";
import { type Position, positionAfter, spelt, weightOf } from "./position";
import { explains, isAllGreen } from "./rules";
import {
  type Appraisal,
  appraise,
  bestFirst,
  contenders,
  entropy,
  letterChances,
  safest,
} from "./search";
import { guessesOf, type Turn } from "./turns";
import type { Rules } from "./variants";
import type { Vocabulary } from "./vocabulary";

const SHOWN = 5;

export interface Hint {
  /** The words that may be the secret, likeliest first, and the chance of each. */
  candidates: string[];
  chances: number[];
  /** Whether no likely secret fits, so that the candidates are all the allowed words that do. */
  widened: boolean;
  /** The other allowed words that fit, commonest first. */
  unlikely: string[];
  /** The best guesses, best first. They include the best everyday word that was found. */
  guesses: Appraisal[];
  /** The best few everyday words, best first. */
  everyday: string[];
  /** The letter not yet tried that is nearest to an even chance of being in the secret. */
  letter?: { name: string; chance: number };
  /** The most that a guess could tell, if it split the candidates evenly. */
  mostBits: number;
}

/** What the coach says of a position. Exactly one of these is given. */
export interface Answer {
  hint?: Hint;
  conflict?: Conflict;
  /** The secret, if it has been guessed already. */
  solved?: string;
}

/** `isFound` says that the last guess was the secret, which in Jotto its reply cannot say. */
export function answerTo(
  vocabulary: Vocabulary,
  rules: Rules,
  turns: Turn[],
  isFound = false,
): Answer {
  const position = positionAfter(vocabulary, rules, turns);
  const { candidates, allowed, weights, widened } = position;
  // A guess was the secret if it was all green, or in Jotto if no other word has its letters.
  const winner = turns.findLast(
    ({ guess, reply }, at) =>
      (isAllGreen(reply) || (isFound && at === turns.length - 1) || candidates.length === 0) &&
      explains(rules, turns, guess),
  );
  if (winner) return { solved: winner.guess };
  if (candidates.length === 0) return { conflict: conflictIn(vocabulary, turns) };

  const ranked = bestGuesses(position, turns);
  const everyday = ranked.filter(({ word }) => vocabulary.everyday.has(word)).slice(0, 3);
  const guesses = ranked.slice(0, SHOWN);
  if (everyday[0] && !guesses.includes(everyday[0])) guesses[SHOWN - 1] = everyday[0];
  const total = weightOf(position, candidates);
  const chances = candidates.map((word) => (weights[word] as number) / total);
  const unlikely = allowed.filter((word) => !weights[word]);
  return {
    hint: {
      candidates: spelt(position, candidates),
      chances,
      widened,
      unlikely: spelt(position, unlikely),
      guesses,
      everyday: everyday.map(({ word }) => word),
      letter: letterToTry(position, turns),
      mostBits: Math.min(entropy(chances), Math.log2(vocabulary.codeCount)),
    },
  };
}

function letterToTry(position: Position, turns: Turn[]): Hint["letter"] {
  const [tried, { anywhere }] = [guessesOf(turns).join(""), letterChances(position)];
  return [...languageOf(position.vocabulary.variant.language).letters]
    .map((name, at) => ({ name, chance: tried.includes(name) ? 0 : anywhere[at] }))
    .filter(({ chance }) => chance > 0)
    .sort((one, other) => Math.abs(one.chance - 0.5) - Math.abs(other.chance - 0.5))[0];
}

/** Good guesses, best first. Python's come first, if the pack has them, as it searches deeper. */
export function bestGuesses(position: Position, turns: Turn[]): Appraisal[] {
  const { words, everyday, lists, isPolite } = position.vocabulary;
  const key = turns.map(({ guess, reply }) => `${guess}:${reply}`).join(" ");
  const known = lists.openings[position.hard ? "hard" : "usual"][key]?.filter(isPolite) ?? [];
  const judge = (word: string) => appraise(position, word);
  if (known.some((word) => everyday.has(word))) return known.map(judge);
  const legal = position.legal.filter((word) => isPolite(words[word] as string));
  const found = contenders(position, legal).filter((word) => !known.length || everyday.has(word));
  const others = found.some(isPolite) ? found.filter(isPolite) : found;
  const judged = others.map(judge);
  if (!known.length && judged.every(({ chance }) => chance < 1)) {
    const untried = safest({ ...position, legal }).filter((word) => !others.includes(word));
    judged.push(...untried.filter(isPolite).map(judge));
  }
  return [...known.map(judge), ...judged.sort(bestFirst)];
}
