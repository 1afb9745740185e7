/** The record of a game of Hangman: alone, with a friend, or with the computer guessing. */

import * as v from "valibot";
import { count, language } from "../fields";
import { wordsIn } from "../guessing/variants";
import { type Helped, keepingHelp } from "../help";
import { highest } from "../merging";
import { headOf, newHead, progressRank, type Result } from "../record";
import { type Language, languageOf } from "../words/language";
import { isOver, isWon, type Round, type Seat } from "./match";
import { MY_WORD, type MyWordGame, wordOf } from "./myWord";
import { secretOf } from "./pattern";
import { LETTERS_FIELD, PATTERN_FIELD } from "./position";
import { roundOf, SOLO } from "./solo";

/** The server holds the secret, so this is the round as the player last saw it. */
const WITH_FRIEND = v.object({
  ...headOf("hangman"),
  mode: v.literal("friend"),
  language,
  pattern: PATTERN_FIELD,
  guesses: LETTERS_FIELD,
  lives: count,
  misses: count,
  evil: v.boolean(),
});

const schema = v.variant("mode", [SOLO, MY_WORD, WITH_FRIEND]);

type HangmanGame = v.InferOutput<typeof schema>;

export function friendGame(round: Round, seat: Seat, language: Language): HangmanGame {
  const { start, pattern, guesses, lives, misses, evil } = round;
  const head = { ...newHead("hangman", start, `${start}-${seat}`), ...wordsIn(language) };
  return { ...head, mode: "friend", pattern, guesses, lives, misses, evil };
}

function outcome(game: HangmanGame): Result {
  const result = game.mode === "mine" ? myWordOutcome(game) : guesserOutcome(game);
  return game.language ? { ...result, variant: languageOf(game.language).name } : result;
}

function guesserOutcome(game: Exclude<HangmanGame, MyWordGame>): Result {
  const [round, isShared] = game.mode === "alone" ? [roundOf(game), game.shared] : [game, false];
  const seen = isOver(round) ? secretOf(round.pattern) : undefined;
  return {
    kind: game.mode === "friend" ? "room" : isShared ? "shared" : "usual",
    puzzle: game.mode === "alone" ? game.secret : seen,
    isRepeatable: isShared,
    isFinished: isOver(round),
    won: isWon(round),
    guesses: round.misses,
    left: round.lives,
  };
}

/** The misses are the computer's, and the player wins if it loses. */
function myWordOutcome(game: MyWordGame): Result {
  const [word, guesses] = [wordOf(game), game.notes.missed.length];
  const misses = { won: guesses >= game.lives, guesses, left: game.lives - guesses };
  const isFinished = word !== undefined;
  return { kind: "mine", puzzle: word || undefined, isRepeatable: false, isFinished, ...misses };
}

/** The copy with more moves stands, except in "mine", where Undo can make the later one shorter. */
const merge = highest<HangmanGame & Helped>((game) => {
  const moves = game.mode === "mine" ? 0 : game.guesses.length;
  return progressRank(outcome(game).isFinished, moves, game.changed);
});

export const HANGMAN = { schema, outcome, merge: keepingHelp(merge) };
