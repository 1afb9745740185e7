import { attempt } from "./attempt";

const NAME = "anadrome/visited";

/** Notes this visit, and tells whether it is the first ever. */
export function recordVisit(): boolean {
  const isFirst = attempt(() => localStorage.getItem(NAME)) === null;
  attempt(() => localStorage.setItem(NAME, "true"));
  return isFirst;
}
