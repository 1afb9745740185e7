/** Local and session storage throw when they are full or blocked, which the database will report. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
