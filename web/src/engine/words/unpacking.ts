/** Turns the pack's zipped files into arrays. This is slow, so it runs in a worker. */

import { type GraphTables, tablesOf } from "./graph";
import type { Language } from "./language";

export interface Unpacked {
  bytes: Uint8Array;
  numbers: Uint32Array;
  graph: GraphTables;
}

export type Kind = keyof Unpacked;

const READERS: { [K in Kind]: (bytes: Uint8Array, language?: Language) => Unpacked[K] } = {
  bytes: (bytes) => bytes,
  numbers: fromPlanes,
  graph: (bytes, language) => tablesOf(fromPlanes(bytes), language as Language),
};

/** Only a graph needs its `language`. */
export async function unpack<K extends Kind>(kind: K, zipped: Blob, language?: Language) {
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return READERS[kind](new Uint8Array(await new Response(stream).arrayBuffer()), language);
}

/**
 * Reads 32-bit numbers stored as every first byte, then every second byte, and so on. That order
 * zips better.
 */
export function fromPlanes(planes: Uint8Array): Uint32Array {
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0, from = 0; plane < 4; plane++) {
    for (let to = plane; to < bytes.length; to += 4) bytes[to] = planes[from++] as number;
  }
  return new Uint32Array(bytes.buffer); // browsers run little-endian
}
