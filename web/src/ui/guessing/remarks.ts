/** What a review says in words. */

import type { Review, TurnReview } from "../../engine/guessing/reviews";
import { plural, withCommas } from "../kit/text";
import { roughly } from "./captions";

/** A guess with this much skill or more is not worth changing. */
const EXCELLENT = 95;
const [LUCKY, UNLUCKY] = [75, 25];

/** The three lines that open a review: the result, the best and costliest guess, and advice. */
export function headlines(review: Review): [string, string, string] {
  // The winning guess needs no comment, and a toss-up between two words is never the best.
  const bySkill = review.turns
    .filter(({ left }) => left.length > 0)
    .sort((one, other) => other.skill - one.skill);
  const costliest = bySkill.findLast(({ skill }) => skill < EXCELLENT);
  const best = bySkill.find((turn) => turn !== costliest && turn.before > 2);
  const guesses = [
    best && `Your best guess was ${best.played.word}.`,
    costliest ? `The costliest was ${costliest.played.word}.` : "None cost you much.",
  ];
  return [
    result(review),
    guesses.filter(Boolean).join(" "),
    costliest ? alternative(costliest) : "We found nothing clearly better to try.",
  ];
}

function result({ secret, won, turns, rules }: Review): string {
  if (won) return `You found ${secret} in ${turns.length}.`;
  const isLost = turns.length >= rules.limit;
  return isLost ? `You lost: the word was ${secret}.` : `You did not find ${secret}.`;
}

/** A better guess than the one played, and why. */
function alternative({ before, played, better = played }: TurnReview): string {
  const advice = `Instead of ${played.word}, try ${better.word}:`;
  const [fewer, more] = [roughly(better.leaves), roughly(played.leaves)];
  if (before === 1) return `${advice} it was the only word left.`;
  if (better.chance > played.chance + 0.01) return `${advice} it is surer to finish in time.`;
  if (fewer < more) {
    return `${advice} it leaves ${plural(fewer, "word")} on average, not ${withCommas(more)}.`;
  }
  return `${advice} it finds the word sooner on average.`;
}

/** A remark on one turn: first the choice, then the reply. */
export function remarkOn(turn: TurnReview): string {
  const { before, left, skill, luck } = turn;
  if (before === 1 && left.length === 0) return "One word was left, and you found it.";
  const praise = skill === 100 ? "We found nothing better." : "An excellent choice.";
  const choice = skill >= EXCELLENT ? praise : alternative(turn);
  if (left.length === 0) return `${choice} It was the one, out of ${plural(before, "word")}.`;
  if (luck >= LUCKY) return `${choice} The reply was lucky.`;
  return luck <= UNLUCKY ? `${choice} The reply was unlucky.` : choice;
}
