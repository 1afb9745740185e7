import { type Helped, hintsIn } from "../../engine/help";

/** Joins class names, leaving out those that are switched off. */
export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(" ");

// The first use of Intl costs a slow phone most of 0.1 s, so the commas are put in by hand.
export const withCommas = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** A share as a percentage, which reads 0% or 100% only if it is that. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return `${Math.min(share < 1 - 1e-9 ? 99 : 100, Math.round(100 * share))}%`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Like "A, B and C". */
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const missesText = (misses: number): string =>
  `${misses || "no"} ${misses === 1 ? "miss" : "misses"}`;

/** For a result or a share: "with 2 hints", or "" if none was taken. */
export const withHints = (game: Helped): string =>
  hintsIn(game) ? `with ${plural(hintsIn(game), "hint")}` : "";
