/** The help that a player took in a game. */

import * as v from "valibot";
import { upTo } from "./fields";
import { sum } from "./lists";
import { byField, type Merge } from "./merging";

/** A record's field: the steps taken at each position, which the game names, say by its turn. */
export const help = v.optional(v.record(v.string(), upTo(3)));

export interface Helped {
  help?: v.InferOutput<typeof help>;
}

/** Each step counts as one hint. */
export const hintsIn = ({ help = {} }: Helped): number => sum(Object.values(help));

/** The change to a record that takes the next step at a position. */
export const nextStep = ({ help = {} }: Helped, position: string | number): Helped => ({
  help: { ...help, [position]: Math.min(3, (help[position] ?? 0) + 1) },
});

/** Extends a merge, so that help taken in either copy is kept whichever copy stands. */
export const keepingHelp =
  <Game extends Helped>(merge: Merge<Game>): Merge<Game> =>
  (one, other) => {
    if (!one.help && !other.help) return merge(one, other);
    const help = byField<Record<string, number>>()(one.help ?? {}, other.help ?? {});
    return merge({ ...one, help }, { ...other, help });
  };
