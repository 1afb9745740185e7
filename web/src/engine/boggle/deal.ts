/** All that sets a game up, and the link that carries it: `#N3E0?time=120&score=41`. */

import { InputError } from "../errors";
import { type Board, formatBoard, parseBoard, roll } from "./board";
import { formatId, type GameId, lexiconPart, parseId } from "./id";
import { type BoggleGame, HIGHEST_RIVAL, LONGEST_SECONDS } from "./record";

export interface Deal extends GameId {
  /** The hash of the lexicon, or the start of it, or "" for any edition. */
  edition: string;
  seconds: number;
  /** A typed board, in place of the one that the seed rolls. */
  board?: string;
  rival?: number;
}

/** A deal as a link gives it. With no timer of its own, it takes the player's. */
export type Link = Omit<Deal, "seconds"> & { seconds?: number };

export const STANDARD_SECONDS = 180;
const HASH_LENGTH = 12;

export const boardOf = (deal: Link): Board =>
  deal.board === undefined
    ? roll(deal.dice, deal.seed, deal.language)
    : parseBoard(deal.board, deal.language);

export function dealOf(game: BoggleGame): Deal {
  const { edition, seconds } = game;
  const board = game.typed ? game.board : undefined;
  return { ...parseId(game.id, game.lexicon), edition, seconds, board };
}

/** Whether a link asks for the very game that a record holds. */
export const isGameOf = (link: Link, game: BoggleGame): boolean =>
  formatId(link) === game.id &&
  link.lexicon === game.lexicon &&
  link.board === dealOf(game).board &&
  (link.seconds ?? game.seconds) === game.seconds;

export function formatLink(link: Link): string {
  const isOwn = lexiconPart(link).startsWith("x");
  const fields = Object.entries({
    board: link.board,
    lexicon: isOwn ? link.lexicon : undefined,
    hash: (isOwn && link.edition.slice(0, HASH_LENGTH)) || undefined,
    time: link.seconds,
    score: link.rival,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `#${formatId(link)}${fields.length ? "?" : ""}${new URLSearchParams(fields)}`;
}

export function parseLink(id: string, query: URLSearchParams): Link {
  const board = query.get("board");
  const rules = parseId(id, query.get("lexicon")?.toLowerCase());
  return {
    ...rules,
    edition: query.get("hash") ?? "",
    board: board === null ? undefined : formatBoard(parseBoard(board, rules.language)),
    seconds: wholeNumber(query, "time", LONGEST_SECONDS),
    rival: wholeNumber(query, "score", HIGHEST_RIVAL),
  };
}

function wholeNumber(query: URLSearchParams, name: string, most: number): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  const given = text.slice(0, 20);
  throw new InputError(`The link's ${name} must be a whole number up to ${most}, not “${given}”.`);
}
