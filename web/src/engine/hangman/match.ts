/** A round as a player sees it, and how the server's frames build one up in a game with a friend. */

export interface Options {
  lives: number;
  evil: boolean;
}

export const LIVES = [6, 8, 10];
export const DEFAULT_OPTIONS: Options = { lives: 10, evil: false };

export type Seat = "a" | "b";

interface Update {
  message: "update";
  word: string;
  letters: string[];
  lives: number;
  full: boolean;
  player: Seat;
  guess_word_locked: boolean;
  evil?: boolean;
}

export type Frame =
  | Update
  | { message: "wait_for_partner"; game_id: string }
  | { message: "cannot_join_game" | "abandoned" }
  | { message: "error"; reason: string };

interface Move {
  by: Seat;
  /** The letter or word, if this player knows it: the server tells nobody a partner's word. */
  guess?: string;
  kind: "letter" | "word";
  right: boolean;
}

/** One word, from the first guess to the last. */
export interface Round {
  /** When it began, which also tells it from the next. */
  start: number;
  /** Blanks are `_`. It has none once the round is over. */
  pattern: string;
  guesses: string;
  lives: number;
  misses: number;
  evil: boolean;
  gaveUp?: boolean;
  turn: Seat;
  last?: Move;
  /** When a word may be guessed again. */
  unlocks: number;
}

export interface Match {
  state: "connecting" | "inviting" | "playing" | "refused" | "abandoned" | "disconnected";
  /** Someone who plays alone has no seat, and makes every move. */
  seat?: Seat;
  invitation?: string;
  round?: Round;
  /** The guess that the server has yet to answer. */
  sent?: string;
  /** Why the server would not start a game. */
  reason?: string;
}

export const LOCK_MS = 5000;

export const isOver = (round: Round): boolean => !round.pattern.includes("_");

export const isWon = (round: Round): boolean => isOver(round) && round.lives > 0 && !round.gaveUp;

export const isMyTurn = ({ state, seat, round }: Match): boolean =>
  state === "playing" && !!round && !isOver(round) && (seat ?? round.turn) === round.turn;

export function follow(match: Match, frame: Frame, now: number): Match {
  switch (frame.message) {
    case "update":
      if (!frame.full) return match;
      return { ...match, state: "playing", sent: undefined, round: updated(match, frame, now) };
    case "wait_for_partner":
      return { ...match, state: "inviting", invitation: frame.game_id };
    case "cannot_join_game":
      return { ...match, state: "refused" };
    case "abandoned":
      return { ...match, state: "abandoned", sent: undefined };
    case "error":
      // During a game, this is the loser of a race, as when both players ask for a rematch.
      if (match.round) return { ...match, sent: undefined };
      return { ...match, state: "refused", reason: frame.reason };
  }
}

function updated({ round, sent }: Match, update: Update, now: number): Round {
  const { word: pattern, lives, player: turn } = update;
  if (!round || isOver(round)) return joined(update, now);
  if (turn === round.turn) return round; // a word guess that met the lock
  const last = moveBetween(round, update, sent);
  return {
    ...round,
    pattern,
    lives,
    turn,
    last,
    guesses: round.guesses + (last.kind === "letter" ? (last.guess ?? "") : ""),
    misses: round.misses + round.lives - lives,
    unlocks: last.kind === "word" ? now + LOCK_MS : round.unlocks,
  };
}

/** A round from its first frame. */
function joined(update: Update, now: number): Round {
  const { word: pattern, letters, lives, player: turn } = update;
  return {
    start: now,
    pattern,
    guesses: letters.join(""),
    lives,
    misses: letters.filter((letter) => !pattern.includes(letter)).length,
    evil: update.evil === true,
    turn,
    unlocks: update.guess_word_locked ? now + LOCK_MS : 0,
  };
}

/** After a loss or a right word, `letters` spells the word and no longer lists the guesses. */
function moveBetween(round: Round, update: Update, sent: string | undefined): Move {
  const by = round.turn;
  if (update.lives === 0) return { by, kind: "letter", guess: sent, right: false };
  const letters = update.letters.join("");
  const guess = letters.slice(round.guesses.length);
  if (letters.startsWith(round.guesses) && guess.length === 1)
    return { by, kind: "letter", guess, right: update.lives === round.lives };
  return { by, kind: "word", guess: sent, right: !update.word.includes("_") };
}
