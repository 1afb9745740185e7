/** Calls to the Anadrome server. A static copy of the app has none, and a real one may be down. */

const TIMEOUT_MS = 60_000; // on a first run, the server may still be preparing its definitions

/** `path` is what follows `api/`. */
export const get = <Answer>(path: string): Promise<Answer> => call("GET", path);
export const post = <Answer>(path: string): Promise<Answer> => call("POST", path);

export async function hasServer(): Promise<boolean> {
  const about = await get<{ name?: string }>("about").catch(() => undefined);
  return about?.name === "anadrome";
}

/** If the server refuses, the error's message gives the cause, in a player's words. */
async function call<Answer>(method: string, path: string): Promise<Answer> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // The address is relative, so that the app works under any sub-path.
  const response = await fetch(`api/${path}`, { method, signal }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  if (typeof body?.detail === "string") throw new Error(body.detail);
  if (response?.status === 500) throw new Error("The server had a fault.");
  // A static host answers with its own error page, or with the app's index.
  throw new Error("The Anadrome server cannot be reached.");
}
