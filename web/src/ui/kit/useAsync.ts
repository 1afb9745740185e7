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

/** Calls `ask` whenever `question` changes. `fresh` is the answer to the current question. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, question: unknown) {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, tries]);
  const { value } = useAsync(
    () =>
      ask().then(
        (answer) => ({ key, answer, error: undefined }),
        (error: unknown) => ({ key, answer: undefined, error }),
      ),
    [key],
  );
  const current = value?.key === key ? value : undefined;
  return {
    fresh: current?.answer,
    /** The latest answer. It is kept while the next one loads, so that the page does not jump. */
    latest: value?.answer,
    error: current?.error,
    retry: () => setTries(tries + 1),
  };
}
