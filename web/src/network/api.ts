/** Calls to the Anadrome server. A static copy of the app has none, and a real one may be down. */

/** There was no answer, or the answer did not come from an Anadrome server. */
export class NoServerError extends Error {
  constructor() {
    super("The Anadrome server cannot be reached.");
  }
}

/** The server refused a request. The message gives the cause, in a player's words. */
export class RefusalError extends Error {
  constructor(
    readonly status: number,
    readonly body: { detail: string },
  ) {
    super(body.detail);
  }
}

const TIMEOUT_MS = 60_000; // a first search may have to compile

/** `path` is what follows `api/`. */
export const get = <Answer>(path: string, signal?: AbortSignal): Promise<Answer> =>
  call(path, {}, signal);

export function post<Answer>(path: string, body: unknown, signal?: AbortSignal): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(body) }, signal);
}

export async function hasServer(): Promise<boolean> {
  const about = await get<{ name?: string }>("about").catch(() => undefined);
  return about?.name === "anadrome";
}

async function call<Answer>(path: string, init: RequestInit, stop?: AbortSignal): Promise<Answer> {
  const signal = either(AbortSignal.timeout(TIMEOUT_MS), stop);
  // The address is relative, so that the app works under any sub-path.
  const response = await fetch(`api/${path}`, { ...init, signal }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  stop?.throwIfAborted();
  if (response?.ok && body !== undefined) return body;
  if (response && typeof body?.detail === "string") throw new RefusalError(response.status, body);
  if (response?.status === 500) throw new RefusalError(500, { detail: "The server had a fault." });
  // A static host answers with its own error page, or with the app's index.
  throw new NoServerError();
}

/** Does the same as `AbortSignal.any`, which Safari lacks before 17.4. */
function either(...signals: (AbortSignal | undefined)[]): AbortSignal {
  const joined = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) joined.abort();
    signal?.addEventListener("abort", () => joined.abort());
  }
  return joined.signal;
}
