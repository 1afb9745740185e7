const NAME = "anadrome/visited";

/** Notes this visit, and tells whether it is the first ever. */
export function recordVisit(): boolean {
  try {
    const isFirst = localStorage.getItem(NAME) === null;
    localStorage.setItem(NAME, "true");
    return isFirst;
  } catch {
    return false;
  }
}
