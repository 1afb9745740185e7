/** A group of anagrams, as the two sides of its card show it. */

import { reverse } from "../words/lookup";

/** Enough shuffles to find the one order in six that is no word, all but surely. */
const SHUFFLES = 200;

/** The letters in an order that is none of their words, unless every order is, as with ZZZ. */
export function jumble(letters: string, words: string[], random: () => number): string {
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const order = shuffled([...letters], random).join("");
    if (!words.includes(order)) return order;
  }
  return letters;
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random() * rest.length, 1));
}

/** The words with each anadrome beside its partner: the pairs first, then the words alone. */
export function paired(words: string[]): string[][] {
  const hasPartner = (word: string) => reverse(word) !== word && words.includes(reverse(word));
  const firsts = words.filter((word) => hasPartner(word) && word < reverse(word));
  return [
    ...firsts.map((word) => [word, reverse(word)]),
    ...words.filter((word) => !hasPartner(word)).map((word) => [word]),
  ];
}
