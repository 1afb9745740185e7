/** Turning the pack's zipped files into arrays. Each takes long enough to belong on a worker. */

import { type GraphTables, tablesOf, WordGraph } from "./graph";
import { fromPlanes } from "./planes";

export interface Unpacked {
  bytes: Uint8Array;
  numbers: Uint32Array;
  graph: GraphTables;
}

export type Kind = keyof Unpacked;

const READERS: { [K in Kind]: (bytes: Uint8Array) => Unpacked[K] } = {
  bytes: (bytes) => bytes,
  numbers: fromPlanes,
  graph: (bytes) => new WordGraph(tablesOf(fromPlanes(bytes))).counted(),
};

export async function unpack<K extends Kind>(kind: K, zipped: Blob): Promise<Unpacked[K]> {
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return READERS[kind](new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** The memory behind a result, which a worker can hand over without copying. */
export function buffersOf(result: Unpacked[Kind]): ArrayBufferLike[] {
  const arrays = ArrayBuffer.isView(result) ? [result] : Object.values(result);
  return [...new Set(arrays.map((array) => array.buffer))];
}
