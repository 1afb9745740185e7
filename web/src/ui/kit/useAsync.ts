import { useLayoutEffect, useState } from "preact/hooks";

export interface Outcome<Value> {
  /** The latest result. It stays while the next one loads, so that nothing flickers. */
  value?: Value;
  error?: unknown;
  loading: boolean;
}

/** Runs `load` whenever `inputs` change. A result that comes too late is dropped. */
export function useAsync<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ loading: true });
  useLayoutEffect(() => {
    const control = new AbortController();
    const settle = (next: Outcome<Value>) => control.signal.aborted || setOutcome(next);
    setOutcome((last) => (last.loading ? last : { value: last.value, loading: true }));
    load(control.signal).then(
      (value) => settle({ value, loading: false }),
      (error) => settle({ error, loading: false }),
    );
    return () => control.abort();
  }, inputs);
  return outcome;
}
