import { useState } from "preact/hooks";
import { useAsync } from "../kit/useAsync";

/** Asks the server again whenever the question changes. `fresh` is the answer to this very one. */
export function useAnswer<Answer>(
  ask: (signal: AbortSignal) => Promise<Answer>,
  question: unknown,
) {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, tries]);
  const { value } = useAsync(
    (signal) =>
      ask(signal).then(
        (answer) => ({ key, answer, error: undefined }),
        (error: unknown) => ({ key, answer: undefined, error }),
      ),
    [key],
  );
  const current = value?.key === key ? value : undefined;
  return {
    fresh: current?.answer,
    /** The latest answer, which stays while the next loads so that nothing jumps. */
    latest: value?.answer,
    error: current?.error,
    retry: () => setTries(tries + 1),
  };
}
