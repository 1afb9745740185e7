/** Turns a player's stored games, ratings and placement into what they show of each word. */

import { foundIn, foundInTime } from "../boggle/game";
import { firstAttempts, gamesIn } from "../boggle/progress";
import type { BoggleGame } from "../boggle/record";
import { wordsOf } from "../boggle/solve";
import type { Placement } from "../slots";
import { isRecalled, type LoggedRating } from "./card";
import type { Knowledge, SeenAnswer, SeenGame } from "./knowledge";
import { isJumble } from "./question";
import { isTaught, type Syllabus, wordsOfCard } from "./syllabus";

export interface History {
  /** Oldest first, as are the answers. */
  games: SeenGame[];
  answers: SeenAnswer[];
  placement?: SeenAnswer;
}

export function historyOf(
  syllabus: Syllabus,
  newestFirst: BoggleGame[],
  ratings: LoggedRating[],
  placement?: Placement | null,
): History {
  // A repeat comes moments after its answer was shown, so it proves nothing.
  const tests = ratings.filter(({ repeat }) => !repeat);
  return {
    games: firstAttempts(gamesIn(syllabus.graph.language, newestFirst))
      .reverse()
      .map((game) => seenGame(syllabus, game)),
    answers: tests.map((rating) => seenAnswer(syllabus, rating)),
    placement: placement ? { ...placement, isOnBoard: false } : undefined,
  };
}

/** A word played in overtime may have been read in Possible, so it is neither found nor missed. */
export function seenGame(syllabus: Syllabus, game: BoggleGame): SeenGame {
  const played = foundIn(game);
  const counts = (word: string) => isTaught(syllabus, word);
  return {
    at: game.start,
    found: foundInTime(game).filter(counts),
    missed: wordsOf(game, syllabus.graph).filter((word) => !played.has(word) && counts(word)),
  };
}

export function seenAnswer(syllabus: Syllabus, logged: LoggedRating): SeenAnswer {
  const { at, letters, rating, marks } = logged;
  const words = marks ? [...marks.found, ...marks.missed] : wordsOfCard(syllabus, letters);
  const found = marks?.found ?? (isRecalled(rating) ? words : undefined);
  return { at, words, found, isOnBoard: !isJumble(letters) };
}

/** Adds a history to `knowledge` in order of time. It yields each event's time before adding it. */
export function* replay({ games, answers, placement }: History, knowledge: Knowledge) {
  const events = [...games, ...answers, ...(placement ? [placement] : [])];
  for (const event of events.sort((one, other) => one.at - other.at)) {
    yield event.at;
    if ("missed" in event) knowledge.addGame(event);
    else knowledge.addAnswer(event);
  }
}
