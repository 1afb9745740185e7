/** What a review says in words. */

import { mean, type Review, type TurnReview } from "../../engine/guessing/reviews";
import { sum } from "../../engine/lists";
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
  if (turns.at(-1)?.played.word === secret) {
    return `You found ${secret} in ${turns.length}, past the limit of ${rules.limit}.`;
  }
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
  if (left.length === 0) {
    const rival = `${(turn.better ?? turn.best).word} would do better on average.`;
    return `It was the one, out of ${plural(before, "word")}. ${skill >= EXCELLENT ? praise : rival}`;
  }
  const choice = skill >= EXCELLENT ? praise : alternative(turn);
  if (luck >= LUCKY) return `${choice} The reply was lucky.`;
  return luck <= UNLUCKY ? `${choice} The reply was unlucky.` : choice;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** From ten games on: the turn that loses the most skill in all, or what the usual opener costs. */
export function habitIn(games: { opener: string; turns: number[] }[]): string | undefined {
  if (games.length < 10) return undefined;
  const skills = ORDINALS.map((_, at) => games.flatMap(({ turns }) => turns[at] ?? []));
  const losses = skills.map((scores) => sum(scores.map((skill) => 100 - skill)));
  const worst = losses.indexOf(Math.max(...losses));
  const usually = mean(skills[worst] ?? []) ?? 100;
  if (usually >= EXCELLENT) return "No turn costs you much. Keep playing as you do.";
  const opening = ({ opener }: (typeof games)[number]) =>
    games.filter((each) => each.opener === opener);
  const usual = games.map(opening).find((same) => 2 * same.length > games.length) ?? [];
  const skill = mean(usual.flatMap(({ turns }) => turns[0] ?? [])) ?? 100;
  if (worst === 0 && skill < EXCELLENT) {
    const cost = ((100 - skill) / 100).toFixed(2);
    return `Your usual opener, ${usual[0]?.opener}, costs you about ${cost} guesses a game.`;
  }
  return `You lose the most skill on your ${ORDINALS[worst]} guess, where you average ${usually}.`;
}
