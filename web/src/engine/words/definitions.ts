/** Definitions, which come in shards: a line of text for each word, in alphabetical order. */

export interface Sense {
  text: string;
  /** Such as "noun", or "" if unknown. */
  part: string;
  /** Fit to show: "word list", "WordNet", "Webster 1913" or "model-written". */
  source: string;
  /** The word that this one inflects, if this sense is that word's. */
  root: string | null;
  /** How it inflects it, such as "plural". */
  form: string | null;
}

export const LINES_PER_SHARD = 2048;
export const SENSES_PER_SHARD = 1024;

const NEWLINE = 10;

/** One line of a shard. The rest stay as bytes, which costs the heap nothing. */
export function lineOf(shard: Uint8Array, number: number): string {
  let start = 0;
  for (let skipped = 0; skipped < number; skipped++) start = shard.indexOf(NEWLINE, start) + 1;
  return new TextDecoder().decode(shard.subarray(start, shard.indexOf(NEWLINE, start)));
}

type SenseFields = [string, string, string, string | null, string | null];

export function parseSenses(line: string): Sense[] {
  const rows: SenseFields[] = line ? JSON.parse(line) : [];
  return rows.map(([text, part, source, root, form]) => ({ text, part, source, root, form }));
}
