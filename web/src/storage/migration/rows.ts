/**
 * Turns the rows of versions 1 and 2 into today's. A game gets the same key wherever it is migrated,
 * so two devices' copies of it merge, and so do its slot and its result.
 */

import type * as v from "valibot";
import type { GameRecord } from "../../engine/games";
import { outcomeOf } from "../../engine/games";
import { guessesOf } from "../../engine/guessing/turns";
import { codeOf } from "../../engine/hangman/link";
import { newHead } from "../../engine/record";
import type { StoredCard } from "../../engine/training/log";
import type { Named, Rows } from "../schema";
import { MOVED_SLOTS, type ReleasedRows } from "./released";

export function migrateRows(old: ReleasedRows): Rows {
  const rows: Rows = {
    games: [...old.games, ...old.results.map(fromResult)],
    cards: cardsOf(old),
    settings: [...old.settings],
    slots: [],
  };
  for (const slot of old.slots) moveSlot(slot, rows);
  return rows;
}

/** A card's schedule becomes its start. That takes in its ratings, so their order is 0. */
function cardsOf({ cards, ratings }: ReleasedRows): StoredCard[] {
  const decks = new Map<string, StoredCard>();
  function cardFor(lexicon: string, letters: string): StoredCard {
    const name = `${lexicon} ${letters}`;
    const card = decks.get(name) ?? { lexicon, letters, start: null, log: [], changed: 0 };
    decks.set(name, card);
    return card;
  }
  for (const { lexicon, letters, ...start } of cards) cardFor(lexicon, letters).start = start;
  for (const { lexicon, letters, ...line } of ratings) {
    const card = cardFor(lexicon, letters);
    card.log.push({ ...line, order: 0 });
    card.changed = Math.max(card.changed, line.at);
  }
  return [...decks.values()];
}

/** An old ID is like "random START", "daily DATE", "shared CODE", "START-mine" or "link-CODE". */
function headFor<Game extends string>(game: Game, oldId: string, changed: number) {
  const id = oldId.replace(/^(random|duel) /, "").replace(" ", "-");
  const start = Number(id.match(/^\d{13}\b/)?.[0] ?? changed);
  return { ...newHead(game, start, id), changed };
}

function fromResult(result: ReleasedRows["results"][number]): GameRecord {
  const { game, id, finished, won, guesses, details } = result;
  const shared = /^(shared |link-)/.test(id);
  const played = playedGame(result, shared);
  if (played && outcomeOf(played).won === won && outcomeOf(played).guesses === guesses)
    return played;
  // A Hangman result has no moves.
  const { secret, day, mode, lives, evil } = Object(details);
  const kind = mode === "friend" ? "room" : mode === "mine" ? "mine" : day ? "daily" : "usual";
  const summary = {
    kind: shared ? "shared" : kind,
    won,
    guesses,
    secret,
    day,
    lives,
    evil,
  } as const;
  return { ...headFor(game, id, finished), summary };
}

function playedGame(result: ReleasedRows["results"][number], shared: boolean) {
  if (result.game === "hangman" || !result.details) return undefined;
  const { hard, day, strength, ...details } = result.details;
  const isFound = details.guesses.includes(details.secret);
  const game = { ...details, gaveUp: !isFound };
  const head = headFor(result.game, result.id, result.finished);
  if (result.game === "wordle") return { ...head, ...game, game: result.game, hard, shared, day };
  const computer = isFound && !result.won ? ("found" as const) : ("hunting" as const);
  return {
    ...head,
    ...game,
    game: result.game,
    strength,
    computer,
    own: null,
    theirs: [],
    pad: {},
  };
}

type Slot<Name extends keyof typeof MOVED_SLOTS> = v.InferOutput<(typeof MOVED_SLOTS)[Name]>;

const SETTINGS: Record<string, string> = {
  "wordle/hard": "hardWordle",
  "jotto/strength": "jottoStrength",
  "hangman/options": "hangman",
};

function moveSlot(slot: Named, { games, settings, slots }: Rows): void {
  const { value, changed } = slot;
  const name = slot.name.replace(/ .*/, "");
  if (!Object.hasOwn(MOVED_SLOTS, name)) slots.push(slot);
  else if (value === null) return;
  else if (SETTINGS[name]) settings.push({ ...slot, name: SETTINGS[name] });
  else if (name.startsWith("wordle")) {
    const { id, puzzle, secret, turns, hard, day } = value as Slot<"wordle/random">;
    const game = { ...headFor("wordle", id, changed), ...progressOf(puzzle, secret, turns) };
    games.push({ ...game, hard, day, shared: id.startsWith("shared") });
  } else if (name === "jotto/duel") {
    const { started, puzzle, secret, turns, ...duel } = value as Slot<"jotto/duel">;
    // A result with the same start but another secret is another game.
    const rival = games.find(({ key }) => key === `jotto-${started}`);
    const isTaken = rival && (outcomeOf(rival).puzzle ?? puzzle) !== puzzle;
    const head = headFor("jotto", `${started}${isTaken ? "-open" : ""}`, changed);
    games.push({ ...head, ...progressOf(puzzle, secret, turns), ...duel, start: started });
  } else if (name === "hangman/mine") {
    const game = value as Slot<"hangman/mine">;
    const { start, lives, notes } = game;
    if (start)
      games.push({ ...headFor("hangman", `${start}-mine`, changed), ...game, mode: "mine" });
    else slots.push({ ...slot, value: { ...notes, lives } });
  } else {
    const [game, shared] = [value as Slot<"hangman/play">, name === "hangman/shared"];
    const head = headFor(
      "hangman",
      shared ? `link-${codeOf(game.secret)}` : `${game.start}-`,
      changed,
    );
    if (game.guesses.length || game.gaveUp) games.push({ ...head, ...game, mode: "alone", shared });
  }
}

function progressOf(
  secret: string,
  shown: string | null,
  turns: Slot<"jotto/duel" | "wordle/random">["turns"],
) {
  const guesses = guessesOf(turns);
  return { secret, guesses, gaveUp: shown !== null && !guesses.includes(secret) };
}
