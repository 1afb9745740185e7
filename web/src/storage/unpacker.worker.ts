/** The worker behind `unpacker.ts`. It answers undefined for a file that it cannot unpack. */

import { buffersOf, type Kind, unpack } from "../engine/words/unpacking";

self.onmessage = async ({ data, ports: [reply] }: MessageEvent<[Kind, Blob]>) => {
  const result = await unpack(...data).catch(() => undefined);
  reply?.postMessage(result, result ? (buffersOf(result) as Transferable[]) : []);
};
