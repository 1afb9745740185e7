/** A game, turn by turn: how good each guess was, and how lucky its reply. */

import { grouped, sum } from "../lists";
import { bestGuesses } from "./hints";
import { type Position, partition, positionAfter, spelt, weightOf } from "./position";
import { replyTo, rulesFollowed, turnsOf } from "./rules";
import { type Appraisal, appraise, bestFirst } from "./search";
import type { Reply, Turn } from "./turns";
import type { Rules, Variant } from "./variants";
import { Vocabulary } from "./vocabulary";

/** The number of candidates that would give a guess this reply. */
export interface Part {
  reply: Reply;
  size: number;
}

/** A guess, the parts that it makes (largest first), and the reply that the secret gives it. */
export interface Choice extends Appraisal {
  parts: Part[];
  reply: Reply;
}

export interface TurnReview {
  /** The number of candidates before the guess, and the candidates after it. */
  before: number;
  left: string[];
  played: Choice;
  /** The best guess found, which is `played` if none is better. */
  best: Choice;
  /** A guess that beats the one played: an everyday word if one does. */
  better?: Appraisal;
  /** 100 for the best guess, less a point for each hundredth of a guess that the choice costs. */
  skill: number;
  /** The chance, in percent, that the reply could have been worse. Ties count as half. */
  luck: number;
}

export interface Review {
  secret: string;
  /** Hard mode counts only if every guess obeyed it. */
  rules: Variant;
  /** Whether the secret was found within the limit. */
  won: boolean;
  /** Whether the secret is not one of the likely secrets. */
  unlikely: boolean;
  turns: TurnReview[];
  /** Means over the turns. A correct guess of the only candidate is left out. */
  skill: number;
  luck: number;
}

/** Judges each guess by what could be known at the time. The words need not be on the list. */
export function review(
  usual: Vocabulary,
  wished: Rules,
  secret: string,
  guesses: string[],
): Review {
  const vocabulary = including(usual, secret);
  const played = turnsOf(wished, guesses, secret);
  const rules = rulesFollowed(wished, played);
  const index = vocabulary.words.indexOf(secret);
  const positionAt = (turn: number) =>
    withSecret(positionAfter(vocabulary, rules, played.slice(0, turn)), index);
  const turns = guesses.map((guess, at) => {
    const next = guess === secret ? undefined : positionAt(at + 1);
    const left = next ? spelt(next, next.candidates) : [];
    return { left, ...reviewTurn(positionAt(at), played.slice(0, at), guess, secret) };
  });
  const choices = turns.filter(({ before, left }) => before > 1 || left.length > 0);
  const gambles = turns.filter(({ before }) => before > 1);
  return {
    secret,
    rules,
    won: guesses.at(-1) === secret && guesses.length <= rules.limit,
    unlikely: !vocabulary.lists.weights[index],
    turns,
    skill: mean(choices.map(({ skill }) => skill)) ?? 100,
    luck: mean(gambles.map(({ luck }) => luck)) ?? 50,
  };
}

export const mean = (scores: number[]): number | undefined =>
  scores.length ? Math.round(sum(scores) / scores.length) : undefined;

function including(vocabulary: Vocabulary, secret: string): Vocabulary {
  const { variant, lists, words } = vocabulary;
  if (words.includes(secret)) return vocabulary;
  return new Vocabulary(variant, {
    ...lists,
    words: [...words, secret],
    weights: [...lists.weights, 0],
  });
}

/** An unlikely secret joins the candidates with the least weight, 1, so it can be judged. */
function withSecret(position: Position, secret: number): Position {
  const { candidates, weights } = position;
  if (weights[secret]) return position;
  return { ...position, candidates: [...candidates, secret], weights: weights.with(secret, 1) };
}

function reviewTurn(position: Position, earlier: Turn[], guess: string, secret: string) {
  const played = appraise(position, guess);
  const rivals = bestGuesses(position, earlier);
  const skill = skillOf(played, rivals[0] as Appraisal);
  const stronger = rivals.filter((rival) => skill < 100 && skillOf(played, rival) < 100);
  const choice = (appraisal: Appraisal): Choice => ({
    ...appraisal,
    parts: partsOf(position, appraisal.word),
    reply: replyTo(position.vocabulary.variant, appraisal.word, secret),
  });
  return {
    before: position.candidates.length,
    played: choice(played),
    best: choice(stronger[0] ?? played),
    better: stronger.find(({ word }) => position.vocabulary.everyday.has(word)) ?? stronger[0],
    skill,
    luck: luckOf(position, guess, secret),
  };
}

/** A lower chance of finishing in time counts too, or a quick gamble could score 100. */
function skillOf(played: Appraisal, best: Appraisal): number {
  if (bestFirst(played, best) <= 0) return 100;
  const risk = best.chance ? 1 - played.chance / best.chance : 0;
  const cost = Math.max(played.expected - best.expected, risk);
  return Math.max(0, Math.min(99, Math.round(100 * (1 - cost))));
}

/** A reply is worse if it leaves more weight. A win leaves none. */
function luckOf(position: Position, guess: string, secret: string): number {
  const parts = partition(position, guess);
  const total = weightOf(position, position.candidates);
  const left = weightOf(
    position,
    parts.find((part) => spelt(position, part).includes(secret)) ?? [],
  );
  let worse = left === 0 ? (total - weightOf(position, parts.flat())) / 2 : 0;
  for (const weight of parts.map((part) => weightOf(position, part))) {
    if (weight >= left) worse += weight === left ? weight / 2 : weight;
  }
  return Math.round((100 * worse) / total);
}

function partsOf(position: Position, guess: string): Part[] {
  const { vocabulary, candidates } = position;
  const codes = vocabulary.replies(guess, candidates);
  const parts = grouped(spelt(position, candidates), (_, at) => codes[at]);
  const replyOf = ([secret = ""]: string[]) => replyTo(vocabulary.variant, guess, secret);
  return [...parts.values()]
    .map((secrets) => ({ reply: replyOf(secrets), size: secrets.length }))
    .sort((one, other) => other.size - one.size);
}
