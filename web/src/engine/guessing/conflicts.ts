/** When no word fits the replies: which of them conflict, and what was probably meant. */

import { fitting } from "./position";
import { explains, replyTo } from "./rules";
import type { Reply, Turn } from "./turns";
import type { Vocabulary } from "./vocabulary";

export interface Conflict {
  /** The places of turns that no word fits together. Each is needed for the conflict. */
  turns: number[];
  /**
   * The likeliest changes after which some word fits. There are none if a Jotto guess that earned
   * five jots must itself be the secret.
   */
  corrections: (Turn & { turn: number })[];
}

export function conflictIn(vocabulary: Vocabulary, turns: Turn[]): Conflict {
  const secret = likeliestSecret(vocabulary, turns);
  const misread = turns.flatMap(({ guess, reply }, turn) => {
    const meant = replyTo(vocabulary.variant, guess, secret);
    return meant === reply ? [] : [{ turn, guess, reply: meant }];
  });
  if (misread.length === 0) {
    return { turns: [turns.findLastIndex(({ guess }) => guess === secret)], corrections: [] };
  }
  const typo = mistyped(vocabulary, turns);
  return { turns: conflicting(vocabulary, turns), corrections: typo ? [typo] : misread };
}

export function corrected<Earned extends Reply>(turns: Turn<Earned>[], conflict: Conflict) {
  return turns.map((turn, at) => {
    const { guess, reply } = conflict.corrections.find((each) => each.turn === at) ?? turn;
    return { guess, reply: reply as Earned };
  });
}

/** Starts with every turn, and drops each one that the conflict does not need, earliest first. */
function conflicting(vocabulary: Vocabulary, turns: Turn[]): number[] {
  let needed = turns;
  for (const turn of turns) {
    const rest = needed.filter((other) => other !== turn);
    // A guess that won is no conflict by itself, though it leaves no other word.
    const isSolved = rest.some(({ guess }) => explains(vocabulary.variant, rest, guess));
    if (!isSolved && fitting(vocabulary, rest).length === 0) needed = rest;
  }
  return needed.map((turn) => turns.indexOf(turn));
}

/** A guess that is no word, corrected by one letter or one swap, if that ends the conflict. */
function mistyped(vocabulary: Vocabulary, turns: Turn[]) {
  for (const [turn, { guess: typed, reply }] of turns.entries()) {
    if (vocabulary.words.includes(typed)) continue;
    const fits = (guess: string) =>
      fitting(vocabulary, turns.with(turn, { guess, reply })).length > 0;
    const guess = vocabulary.words.find((word) => isTypo(typed, word) && fits(word));
    if (guess) return { turn, guess, reply };
  }
  return undefined;
}

function isTypo(typed: string, word: string): boolean {
  const [first = 0, ...others] = [...typed].flatMap((letter, at) =>
    letter === word[at] ? [] : at,
  );
  const isSwap = typed[first] === word[first + 1] && typed[first + 1] === word[first];
  return others.length === 0 || (others.length === 1 && isSwap);
}

/** The word that needs the fewest slips by the player. An unlikely word starts with a handicap. */
function likeliestSecret(vocabulary: Vocabulary, turns: Turn[]): string {
  const secrets = vocabulary.indexes;
  const slips = secrets.map((word): number => (vocabulary.lists.weights[word] ? 0 : 1.5));
  for (const { guess, reply } of turns) {
    const typed = vocabulary.codeOf(reply);
    vocabulary.replies(guess, secrets).forEach((code, word) => {
      // A wrong turn counts as two slips, plus one for each wrong tile or jot.
      if (code !== typed) (slips[word] as number) += 2 + distance(vocabulary, code, typed);
    });
  }
  return vocabulary.words[
    slips.indexOf(slips.reduce((one, other) => Math.min(one, other)))
  ] as string;
}

/** The number of tiles, or jots, by which two replies differ. */
function distance({ variant, codeCount }: Vocabulary, one: number, other: number): number {
  if (!variant.isPlaced) return Math.abs(one - other);
  let tiles = 0;
  for (let unit = 1; unit < codeCount; unit *= 3) {
    if (Math.floor(one / unit) % 3 !== Math.floor(other / unit) % 3) tiles++;
  }
  return tiles;
}
