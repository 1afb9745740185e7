/**
 * Turns the rows of versions 1 and 2 into today's. Those kept a game of Wordle, Jotto or Hangman in a
 * "slot" while it was played, and as a "result" once it was over. A record's key comes from its old
 * ID, so the caller's merge joins a slot to its result, and one device's copy to another's.
 */

import type * as v from "valibot";
import { type GameRecord, outcomeOf, type WordGame } from "../../engine/games";
import { codeOf } from "../../engine/hangman/link";
import { newDuel } from "../../engine/jotto/duel";
import { newHead } from "../../engine/record";
import type { StoredCard } from "../../engine/training/log";
import type { Named, Rows } from "../schema";
import { GAME_SLOTS, type ReleasedRows, SETTING_SLOTS } from "./released";

export function migrateRows(old: ReleasedRows): Rows {
  const results = old.results.map(fromResult);
  const games: GameRecord[] = [...old.games, ...results];
  const rows: Rows = { games, cards: cardsOf(old), settings: [...old.settings], slots: [] };
  // ENABLE was the default then, and the player's bests and cards depend on it.
  const hasChosen = old.settings.some(({ name }) => name === "lexicon");
  if (!hasChosen && old.games.length + old.cards.length > 0) {
    rows.settings.push({ name: "lexicon", value: "enable", changed: 0 });
  }
  for (const slot of old.slots) {
    const name = slot.name.replace(/ .*/, "");
    const setting = SETTING_SLOTS.get(name);
    const isMoved = setting || Object.hasOwn(GAME_SLOTS, name);
    if (!isMoved) rows.slots.push(slot);
    else if (slot.value === null) continue;
    else if (setting) rows.settings.push({ ...slot, name: setting });
    else {
      const game = fromSlot(name, slot);
      // "My word" had no start while it was being set up.
      if (game && "notes" in game && !game.start) {
        rows.slots.push({ ...slot, value: { ...game.notes, lives: game.lives } });
      } else if (game) games.push(apartFrom(results, game));
    }
  }
  return rows;
}

/** A card's schedule becomes its start. That reflects its ratings, so their order is 0. */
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

/** An old ID is like "random START", "daily DATE", "shared CODE", "START-" or "link-CODE". */
function headFor<Game extends string>(game: Game, oldId: string, changed: number) {
  const id = oldId.replace(/^(random|duel) /, "").replace(" ", "-");
  const start = Number(id.match(/^\d{13}\b/)?.[0] ?? changed);
  return { ...newHead(game, start, id), changed };
}

function fromResult(result: ReleasedRows["results"][number]): WordGame {
  const { game, id, finished, won, guesses, details } = result;
  const shared = /^(shared |link-)/.test(id);
  const played = withMoves(result, shared);
  const outcome = played && outcomeOf(played);
  if (played && outcome?.won === won && outcome.guesses === guesses) return played;
  // Otherwise the moves are unknown: Hangman never stored them, and details can be damaged.
  const { secret, day, mode, lives, evil } = Object(details);
  const ownKind = mode === "friend" ? "room" : mode === "mine" ? "mine" : day ? "daily" : "usual";
  const kind = shared ? "shared" : ownKind;
  const summary = { kind, won, guesses, secret, day, lives, evil } as const;
  return { ...headFor(game, id, finished), summary };
}

function withMoves(result: ReleasedRows["results"][number], shared: boolean) {
  if (result.game === "hangman" || !result.details) return undefined;
  const { id, finished, won } = result;
  const { hard, day, strength, ...details } = result.details;
  const gaveUp = !details.guesses.includes(details.secret);
  const [wordle, jotto] = [headFor("wordle", id, finished), headFor("jotto", id, finished)];
  if (result.game === "wordle") return { ...wordle, ...details, gaveUp, hard, shared, day };
  const duel = { ...newDuel(details.secret, strength, null, 0), ...jotto, ...details, gaveUp };
  // A player who found the word and still lost was beaten to it.
  return gaveUp || won ? duel : { ...duel, computer: "found" as const };
}

type Slot<Name extends keyof typeof GAME_SLOTS> = v.InferOutput<(typeof GAME_SLOTS)[Name]>;

/** Undefined for a Hangman word that was dealt, but had no move. */
function fromSlot(name: string, { value, changed }: Named): WordGame | undefined {
  const shared = name.endsWith("shared");
  if (name.startsWith("wordle")) {
    const { id, ...game } = withGuesses(value as Slot<"wordle/random">);
    return { ...headFor("wordle", id, changed), ...game, shared };
  }
  if (name === "jotto/duel") {
    const { started, ...duel } = withGuesses(value as Slot<"jotto/duel">);
    return { ...headFor("jotto", `${started}`, changed), ...duel, start: started };
  }
  if (name === "hangman/mine") {
    const game = value as Slot<"hangman/mine">;
    return { ...headFor("hangman", `${game.start}-mine`, changed), ...game, mode: "mine" };
  }
  const game = value as Slot<"hangman/play">;
  const id = shared ? `link-${codeOf(game.secret)}` : `${game.start}-`;
  if (game.guesses.length === 0 && !game.gaveUp) return undefined;
  return { ...headFor("hangman", id, changed), ...game, mode: "alone", shared };
}

/** A slot's `secret` was null until its game was over. Its `puzzle` has been decoded. */
function withGuesses<Old extends Slot<"wordle/random" | "jotto/duel">>(old: Old) {
  const { puzzle, secret, turns, ...rest } = old;
  const guesses = turns.map(({ guess }) => guess);
  return { ...rest, secret: puzzle, guesses, gaveUp: !!secret && !guesses.includes(puzzle) };
}

/** An import could leave a game open beside its own result. Both stay, and the result counts. */
function apartFrom(results: WordGame[], game: WordGame): WordGame {
  const result = results.find(({ key }) => key === game.key);
  if (!result || outcomeOf(game).isFinished) return game;
  return { ...game, key: `${game.key}-open`, start: result.start + 1 };
}
