import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Runs `load` whenever `inputs` change. A result that comes too late is dropped. */
export function useAsync<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]) {
  const [tries, setTries] = useState(0);
  const request = useMemo(() => new AbortController(), [...inputs, tries]);
  const [last, setLast] = useState<{ request: unknown; value?: Value; error?: unknown }>();
  useLayoutEffect(() => {
    const settle = (outcome: object) => request.signal.aborted || setLast({ request, ...outcome });
    load(request.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => request.abort();
  }, [request]);
  const current = last?.request === request ? last : undefined;
  return {
    /** The latest result. It stays while the next one loads, so that nothing flickers. */
    value: last?.value,
    /** The result for the present inputs, once it is here. */
    fresh: current?.value,
    error: current?.error,
    loading: !current,
    retry: () => setTries(tries + 1),
  };
}

/** The same for a question that is plain data, which is compared by its contents. */
export const useAnswer = <Answer>(ask: () => Promise<Answer>, question: unknown) =>
  useAsync(ask, [JSON.stringify(question)]);
