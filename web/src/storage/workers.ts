/**
 * Calls functions that run in a worker, so that the page stays responsive on a slow phone.
 *
 *     export const calls = serve((data: Data) => ({ hint: (turns: Turn[]) => ... })); // the worker
 *     const call = connectTo<typeof calls>(() => new Worker(...), loadData); // the page
 *     await call("hint", turns);
 */

import { sharedLoads } from "./waiting";

type Functions = Record<string, (...args: never[]) => unknown>;

type Request = { data: unknown } | { name: string; args: unknown[] };
type Answer = { value: unknown } | { error: Error };
type Send = (request: Request) => Promise<unknown>;

/** Answers the page's calls with the functions that `build` makes from its data. */
export function serve<Data, Calls extends Functions>(build: (data: Data) => Calls) {
  let calls: Calls | undefined;
  self.onmessage = async ({ data: request, ports: [port] }: MessageEvent<Request>) => {
    try {
      if ("data" in request) calls = build(request.data as Data);
      const value =
        "name" in request ? await calls?.[request.name]?.(...(request.args as never[])) : undefined;
      port?.postMessage({ value });
    } catch (error) {
      port?.postMessage({ error });
    }
  };
  return build;
}

/** Starts a worker at once, and returns a function that calls it. A failed start is tried again. */
export function connectTo<Build extends (data: never) => Functions>(
  create: () => Worker,
  load: () => Promise<Parameters<Build>[0]>,
) {
  type Calls = ReturnType<Build>;
  const connect = sharedLoads<void, Send>(() => start(create, load));
  connect();
  return async <Name extends keyof Calls & string>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ) => {
    const send = await connect();
    return (await send({ name, args })) as Awaited<ReturnType<Calls[Name]>>;
  };
}

async function start(create: () => Worker, load: () => Promise<unknown>) {
  const worker = create();
  const broken = new Promise<Answer>((resolve) => {
    const error = new Error("Part of the app could not be loaded. Check the connection.");
    worker.onerror = () => resolve({ error });
  });
  const send = async (request: Request) => {
    const { port1, port2 } = new MessageChannel();
    const answered = new Promise<Answer>((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    worker.postMessage(request, [port2]);
    const answer = await Promise.race([answered, broken]);
    port1.close();
    if ("error" in answer) throw answer.error;
    return answer.value;
  };
  try {
    await send({ data: await load() });
    return send;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}
