/** A group of anagrams, as the two sides of its card show it. */

/** Enough shuffles to find the one order in six that is no word, all but surely. */
const SHUFFLES = 200;

/** The letters in an order that is none of their words, unless every order is, as with ZZZ. */
export function jumble(letters: string, words: string[], random: () => number): string {
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const rest = [...letters];
    const shuffled = [...letters].map(() => rest.splice(random() * rest.length, 1)).join("");
    if (!words.includes(shuffled)) return shuffled;
  }
  return letters;
}

const reverse = (word: string): string => [...word].reverse().join("");

/** The words with each anadrome beside its partner: the pairs first, then the words alone. */
export function paired(words: string[]): string[][] {
  const hasPartner = (word: string) => reverse(word) !== word && words.includes(reverse(word));
  const firsts = words.filter((word) => hasPartner(word) && word < reverse(word));
  return [
    ...firsts.map((word) => [word, reverse(word)]),
    ...words.filter((word) => !hasPartner(word)).map((word) => [word]),
  ];
}
