/** Small helpers for lists, which several games need. */

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

export const anyOf = (words: string[]): string =>
  words[Math.floor(Math.random() * words.length)] as string;

/** The list without the item if it has it, and otherwise with it. */
export const toggled = <Item>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
