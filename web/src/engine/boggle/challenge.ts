/**
 * A challenge is a link that carries a board and its players' words, so it needs no server:
 *
 *     #/challenge/1/N3E0/PLAYER/PLAYER?time=180&check=WORDSCHECK
 *
 * The 1 is the version. A player is `ID.NAME.FOUND`, with the last two in base64url. FOUND has a bit
 * for each of the board's words in alphabetical order, lowest bit first. A player who had help ends
 * in `.h`, which the first release ignores. The check is two hashes: one of the board's words, which
 * differs under another edition of the lexicon, and one of the link, which finds damage.
 */

import { InputError } from "../errors";
import { fromBase64, HASH_LENGTH, hash, toBase64 } from "../linkText";
import { type Deal, formatLink, type Link, parseLink } from "./deal";
import type { Player } from "./record";
import { tidyName } from "./results";

export const MOST_PLAYERS = 8;

const VERSION = "1";

export function formatChallenge(deal: Deal, solution: string[], players: Player[]): string {
  const [id = "", query = ""] = formatLink(deal).slice(1).split("?");
  const path = [VERSION, id, ...players.map((player) => formatPlayer(player, solution))];
  const wordsHash = hash(solution.join(" "));
  const check = wordsHash + linkHash(path, deal, wordsHash);
  return `#/challenge/${path.join("/")}?${query}&check=${check}`;
}

/** Reads the parts of the address after `#/challenge/`, and its query. */
export function parseChallenge(path: string[], query: URLSearchParams) {
  const [version = "", id = "", ...players] = path;
  if (Number(version) > Number(VERSION)) {
    throw new InputError("This link comes from a newer Anadrome. Update the app to open it.");
  }
  // An app may run the link into the punctuation that follows it.
  const check = query.get("check")?.slice(0, 2 * HASH_LENGTH) ?? "";
  if (check.length < 2 * HASH_LENGTH) {
    throw new InputError("This link was cut short. Ask for it again, and copy all of it.");
  }
  const link = parseLink(id, query);
  const wordsHash = check.slice(0, HASH_LENGTH);
  if (check !== wordsHash + linkHash(path, link, wordsHash) || players.length > MOST_PLAYERS) {
    throw new InputError("Part of this link is missing or has changed. Ask for it again.");
  }
  /** The players, given the board's words. Undefined if the sender's lexicon had other words. */
  const playersOn = (solution: string[]) =>
    hash(solution.join(" ")) === wordsHash
      ? players.map((player) => parsePlayer(player, solution))
      : undefined;
  return { link, playersOn };
}

function formatPlayer({ id, name, words, helped }: Player, solution: string[]): string {
  const found = Uint8Array.from({ length: Math.ceil(solution.length / 8) }, (_, byte) =>
    solution
      .slice(8 * byte, 8 * byte + 8)
      .reduce((bits, word, bit) => (words.includes(word) ? bits | (1 << bit) : bits), 0),
  );
  return `${id}.${toBase64(new TextEncoder().encode(name))}.${toBase64(found)}${helped ? ".h" : ""}`;
}

function parsePlayer(text: string, solution: string[]): Player {
  const [id = "", name = "", bits = "", mark] = text.split(".");
  const found = fromBase64(bits);
  return {
    id,
    name: tidyName(new TextDecoder().decode(fromBase64(name))),
    words: solution.filter((_, place) => ((found[place >> 3] ?? 0) >> (place % 8)) & 1),
    ...(mark === "h" && { helped: true }),
  };
}

const linkHash = (path: string[], link: Link, wordsHash: string): string =>
  hash([...path, link.board ?? "", link.seconds, wordsHash].join(" "));
