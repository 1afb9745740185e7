/** Unpacks files in a worker, so that the page stays responsive on a slow phone. */

import { type Kind, type Unpacked, unpack } from "../engine/words/unpacking";

const worker =
  "Worker" in globalThis ? new Worker(new URL("./unpacker.worker.ts", import.meta.url)) : undefined;

const broken = new Promise<undefined>((give) =>
  worker ? worker.addEventListener("error", () => give(undefined)) : give(undefined),
);

/** If the worker fails, the page unpacks the file itself, and throws the real error. */
export async function unpackInWorker<K extends Kind>(kind: K, zipped: Blob): Promise<Unpacked[K]> {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<Unpacked[K] | undefined>((give) => {
    port1.onmessage = ({ data }) => give(data);
  });
  worker?.postMessage([kind, zipped], [port2]);
  const result = await Promise.race([answer, broken]);
  port1.close();
  return result ?? unpack(kind, zipped);
}
