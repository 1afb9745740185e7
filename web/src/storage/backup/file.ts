/** Writes our backup files, and reads ours or those of scheibo/boggle. */

import * as v from "valibot";
import { InputError } from "../../engine/errors";
import { isOriginal, ORIGINAL_ROWS } from "../migration/original";
import { RELEASED_ROWS } from "../migration/released";
import { migrateRows } from "../migration/rows";
import { ROW, type Rows, SCHEMA_VERSION, STORES } from "../schema";

const FORMAT = "anadrome-backup";
const LARGEST_MEGABYTES = 100;
const LARGEST_BYTES = LARGEST_MEGABYTES * 2 ** 20;

const ROWS = v.object({
  games: v.array(ROW.games),
  cards: v.array(ROW.cards),
  settings: v.array(ROW.settings),
  slots: v.array(ROW.slots),
});

const FOREIGN = "This file is not a backup from Anadrome, or from scheibo/boggle.";

/** One file or, where that would be too large to import, several that are each a backup. */
export function writeBackup(contents: Rows, now: Date, mostBytes = LARGEST_BYTES): File[] {
  const head = { format: FORMAT, version: SCHEMA_VERSION, exported: now.toISOString() };
  const parts = split(contents, mostBytes - bytesOf({ ...head, ...noRows() }));
  const day = now.toLocaleDateString("en-CA"); // as 2026-01-31
  return parts.map((part, at) => {
    const name = `anadrome-${day}${parts.length > 1 ? `-${at + 1}-of-${parts.length}` : ""}.json`;
    return new File([JSON.stringify({ ...head, ...part })], name, { type: "application/json" });
  });
}

const noRows = (): Record<string, unknown[]> =>
  Object.fromEntries(STORES.map((store) => [store, []]));

const encoder = new TextEncoder();
const bytesOf = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;

/** Splits the rows, in order, into parts of at most `room` bytes. */
function split(contents: Rows, room: number) {
  const parts = [noRows()];
  let used = 0;
  for (const store of STORES) {
    for (const row of contents[store]) {
      const size = bytesOf(row) + ",".length;
      if (used + size > room) {
        parts.push(noRows());
        used = 0;
      }
      parts.at(-1)?.[store]?.push(row);
      used += size;
    }
  }
  return parts;
}

/** The rows in a backup. Throws an InputError if any of them is invalid. */
export async function readBackup(file: Blob): Promise<Rows> {
  if (file.size > LARGEST_BYTES) {
    throw new InputError(`This file is over the limit of ${LARGEST_MEGABYTES} MB for a backup.`);
  }
  const data = parse(decode(new Uint8Array(await file.arrayBuffer())));
  if (data.format === FORMAT) {
    const { version } = check(v.object({ version: v.pipe(v.number(), v.minValue(1)) }), data);
    if (version < SCHEMA_VERSION) return migrateRows(check(RELEASED_ROWS, data));
    if (version === SCHEMA_VERSION) return check(ROWS, data);
    throw new InputError(
      `This backup is from a newer Anadrome (format ${version}; this one reads ${SCHEMA_VERSION}). ` +
        "Update the app, then import it.",
    );
  }
  if (isOriginal(data)) return check(ORIGINAL_ROWS, data);
  throw new InputError(FOREIGN);
}

/** UTF-8, or the UTF-16 that Windows editors call Unicode. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = first === 0xff || second === 0;
  const isBig = first === 0xfe || first === 0;
  return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8").decode(bytes).trim();
}

function parse(text: string): Record<string, unknown> {
  if (!text) throw new InputError("This file is empty.");
  // scheibo/boggle prints its backup in the console, so a copy may have quotes around it.
  const json = text.replace(/^(['`"])(\{".*)\1$/s, "$2");
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    const isOurs = /"(anadrome-backup|history|NWL|ENABLE|CSW)"/.test(text.slice(0, 200));
    const fault = (error as Error).message;
    const cut = `This backup is cut short or is not valid JSON (${fault}). Export it again.`;
    throw new InputError(isOurs ? cut : FOREIGN);
  }
  if (typeof data === "string" && data.startsWith("{")) return parse(data);
  if (typeof data !== "object" || data === null) throw new InputError(FOREIGN);
  return data as Record<string, unknown>;
}

function check<Sound>(schema: v.GenericSchema<unknown, Sound>, data: unknown): Sound {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = v.getDotPath(issue)?.slice(0, 80);
  const fault = issue.input === undefined ? "is missing" : "is not a valid value";
  throw new InputError(`This backup is damaged: ${place} ${fault}.`);
}
