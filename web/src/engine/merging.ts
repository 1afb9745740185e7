/**
 * The parts that every merge is made of. Each gives the same result whatever the order and grouping
 * of its copies, and however often one is repeated. So devices that have seen the same backups agree.
 */

export type Merge<Value> = (one: Value, other: Value) => Value;

/** The time now or, if the last change came from a device with a fast clock, just after that. */
export const stampAfter = (last = 0): number => Math.max(Date.now(), last + 1);

/** JSON with its keys sorted, so that equal values have equal text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );

/** Keeps the copy of higher rank. Ranks compare item by item, and a tie goes by the copies' JSON. */
export const highest =
  <Value>(rank: (copy: Value) => (number | boolean)[]): Merge<Value> =>
  (one, other) => {
    if (one === other) return one;
    const [ours, theirs] = [rank(one), rank(other)];
    const lead = ours.map((mark, at) => Number(mark) - Number(theirs[at])).find(Boolean);
    if (lead) return lead > 0 ? one : other;
    return canonical(one) >= canonical(other) ? one : other;
  };

/** The larger of two numbers, true over false, and one of any other two values. */
const greater = highest<unknown>((value) => [typeof value === "number" ? value : value === true]);

/** Merges each field by its rule. With no rule the greater value stands, and any value beats none. */
export const byField =
  <Value extends object>(
    rules: { [Name in keyof Value]?: Merge<NonNullable<Value[Name]>> } = {},
  ): Merge<Value> =>
  (one, other) => {
    const merged = { ...one, ...other };
    for (const name in merged) {
      const [ours, theirs] = [one[name] ?? other[name], other[name] ?? one[name]];
      if (ours != null && theirs != null)
        merged[name] = (rules[name] ?? greater)(ours, theirs) as never;
    }
    return merged;
  };

/** The items of both lists, in order of rank and then name. Two with one name are merged. */
export const union =
  <Item>(
    nameOf: (item: Item) => string,
    merge: Merge<Item>,
    rank: (item: Item) => number = () => 0,
  ): Merge<Item[]> =>
  (some, more) => {
    const items = new Map<string, Item>();
    for (const item of [...some, ...more]) {
      const known = items.get(nameOf(item));
      if (known !== item) items.set(nameOf(item), known ? merge(known, item) : item);
    }
    return [...items.values()].sort(
      (one, other) => rank(one) - rank(other) || (nameOf(one) < nameOf(other) ? -1 : 1),
    );
  };
