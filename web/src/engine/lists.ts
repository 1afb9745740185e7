/** Small helpers for lists, which several games need. */

export const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

export const anyOf = (words: string[]): string =>
  words[Math.floor(Math.random() * words.length)] as string;

/** The list without the item if it has it, and otherwise with it. */
export const toggled = <Item>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The items that share each key. It is `Map.groupBy`, which Safari lacks before 17.4. */
export function grouped<Item, Key>(items: Item[], keyOf: (item: Item, at: number) => Key) {
  const groups = new Map<Key, Item[]>();
  items.forEach((item, at) => {
    const key = keyOf(item, at);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}
