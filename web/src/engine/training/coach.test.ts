import { describe, expect, test } from "vitest";
import { seededRandom } from "../boggle/board";
import { findPath } from "../boggle/paths";
import { gameWith } from "../boggle/testing";
import { DAY, newCard } from "./card";
import { change, findsAroundTraining, knownOverTime } from "./growth";
import { habitsIn, weakest } from "./habits";
import { historyOf } from "./history";
import { Knowledge, type SeenGame } from "./knowledge";
import { drills, jumbles, practice, today } from "./lessons";
import { type Drill, drillOf } from "./question";
import type { Sitting } from "./sitting";
import { dealDrill } from "./syllabus";
import { NOW, seen, sittingOf, syllabusOf } from "./testing";

const POINTS = {
  ...{ THE: 9, TOE: 8, ONE: 7, SET: 7, TEN: 3, NET: 3, TAE: 5, SAE: 4, HAE: 3, AE: 0 },
  ...{ LION: 1, NOIL: 1, LIONS: 0.9, OPEN: 0.8, OPE: 0.7, LOIN: 0.6, ZAX: 0.1 },
};
const hard = "TAE SAE HAE AE NOIL OPE ZAX";
const syllabus = syllabusOf(POINTS, { hard });
const knowledge = () => new Knowledge(syllabus.values.grade);
const answer = (words: string[], found: string[] | undefined, at = 0) => ({
  at,
  words,
  found,
  isOnBoard: false,
});

/** Passes every card, and says which came. */
function passAll(sitting: Sitting): string[] {
  const dealt = [];
  for (let turn = sitting.next(NOW); turn; turn = sitting.next(NOW)) {
    dealt.push(sitting.rate(turn, { rating: 4 }, NOW).letters);
  }
  return dealt;
}

describe("what the player knows", () => {
  test("a miss in an abandoned game proves little, and one in a thorough game more", () => {
    const after = (game: SeenGame) => {
      const player = knowledge();
      player.addGame(game);
      return player.chance("TAE", 0) / knowledge().chance("TAE", 0);
    };
    expect(after(seen("", "THE TOE ONE SET TEN NET TAE"))).toBeCloseTo(1);
    expect(after(seen("THE", "TOE ONE SET TEN NET TAE"))).toBeGreaterThan(0.8);
    expect(after(seen("THE TOE ONE SET TEN NET", "TAE"))).toBeLessThan(0.4);
  });

  test("a word that passes on cards can still be a blind spot on boards", () => {
    const player = knowledge();
    for (let game = 0; game < 6; game++) player.addGame(seen("THE TOE ONE", "SET"));
    player.addAnswer(answer(["SET"], ["SET"]));
    expect(player.chance("SET", 0)).toBeGreaterThan(0.95);
    expect(player.missChance("SET", 0)).toBeGreaterThan(0.6);
    expect(player.missChance("THE", 0)).toBeLessThan(0.05);
  });

  test("a failed jumble is blamed on its hard word, and undo takes that back", () => {
    const player = knowledge();
    const undo = player.addAnswer(answer(["LION", "NOIL"], undefined));
    expect(player.chance("LION", 0)).toBeGreaterThan(0.95);
    expect(player.chance("NOIL", 0)).toBeLessThan(0.05);
    undo();
    expect([player.levels, player.chance("NOIL", 0)]).toEqual([
      knowledge().levels,
      knowledge().chance("NOIL", 0),
    ]);
  });

  test("a learnt word fades, and one that was always known does not", () => {
    const player = knowledge();
    player.addAnswer(answer(["TAE", "SAE"], ["SAE"]));
    player.addAnswer(answer(["TAE"], ["TAE"], DAY));
    expect(player.chance("TAE", 16 * DAY)).toBeCloseTo(0.49);
    expect(player.chance("SAE", 99 * DAY)).toBeCloseTo(0.98);
  });

  test("help, replays, overtime and the game being played are no evidence", () => {
    const game = (board: string, more = {}) => ({
      ...gameWith("SET THE TOE", "THE"),
      ...{ board, elapsed: 180_000, ...more },
    });
    const late = { word: "TOE", at: 9, points: 1, overtime: true };
    const first = game("A", { start: 7, entries: [...game("A").entries, late] });
    const games = [game("C", { elapsed: 5 }), game("B", { assisted: true }), game("A"), first];
    expect(historyOf(syllabus, games, []).games).toEqual([seen("THE", "SET", 7)]);
  });
});

describe("the order", () => {
  test("is by points times the chance of not knowing them, and reaches every group", () => {
    const dealt = passAll(sittingOf(syllabus, jumbles()));
    expect(dealt.slice(0, 3)).toEqual(["AET", "AES", "AEH"]);
    expect(dealt.length).toBe(syllabus.order.length - 1); // AE is too short
  });

  test("starts with everyday words for a player whose placement shows that they need them", () => {
    const placement = answer(["ONE", "SET", "TEN", "NET", "LION"], []);
    expect(passAll(sittingOf(syllabus, jumbles(), [], { placement }))[0]).toBe("ENO");
  });

  test("never has a hidden word, as an answer or as a cue", () => {
    const hiding = { ...syllabus, mayShow: (word: string) => !["TAE", "LION"].includes(word) };
    const sitting = sittingOf(hiding, today(99), [newCard("reverse LION NOIL", 0)]);
    expect(passAll(sitting).join()).not.toMatch(/TAE|AET|LION\b/);
  });
});

describe("lessons", () => {
  const game = seen("LION OPEN THE TOE", "NOIL LIONS OPE LOIN ZAX");

  test("Today mixes due cards, misses and new words, and then ends", () => {
    const due = ["EHT", "EOT", "ENO"].map((letters, at) => newCard(letters, at));
    const sitting = sittingOf(syllabus, today(5), due, { games: [game] });
    const dealt = ["EHT", "reverse LION NOIL", "EOT", "twos AE HAE SAE TAE", "ENO"];
    expect(passAll(sitting)).toEqual(dealt);
    expect(sitting.progress(NOW).done).toBe(5);
  });

  test("Practise these drills each miss by the step that would have found it", () => {
    expect(passAll(sittingOf(syllabus, practice(game), [], { games: [game] }))).toEqual([
      "reverse LION NOIL",
      "inside OPEN OPE",
      "anagrams LION LOIN",
      "hooks LION LIONS",
      "find ZAX",
    ]);
  });

  test("a drill is not made twice, and the plain trainer deals none", () => {
    const made = [{ ...newCard("reverse LION NOIL", 0), due: NOW + DAY }];
    expect(passAll(sittingOf(syllabus, drills("reverse"), made, { games: [game] }))).toEqual([]);
    expect(sittingOf(syllabus, jumbles(), [newCard("find ZAX", 0)]).next(NOW)?.drill).toBe(
      undefined,
    );
  });
});

test.each([
  "twos AE HAE SAE TAE",
  "hooks QUIT QUITE QUITS",
  "anagrams STONE NOTES ONSET TONES",
  "find COUNTERACTS",
])("every board for “%s” is fresh, and holds all of its words", (letters) => {
  const drill = drillOf(letters) as Drill;
  const words = [drill.cue, ...drill.words];
  const own = syllabusOf(Object.fromEntries(words.map((word) => [word, 1])));
  const dealt = Array.from({ length: 30 }, (_, seed) => dealDrill(own, drill, seededRandom(seed)));
  for (const each of dealt) {
    expect(each?.words).toEqual(drill.words);
    expect(words.every((word) => each && findPath(each.board, word))).toBe(true);
  }
  expect(new Set(dealt.map((each) => each?.board.tiles)).size).toBe(30);
});

describe("progress", () => {
  test("rises when a word is learnt, and is the known share of the points", () => {
    const own = syllabusOf({ THE: 6, TAE: 4 }, { hard });
    const answers = [answer(["THE", "TAE"], ["THE"]), answer(["TAE"], ["TAE"], DAY)];
    const [, failed, learnt] = knownOverTime(own, { games: [], answers }, DAY);
    expect(failed?.share).toBeCloseTo(0.6 * 0.98);
    expect(learnt?.share).toBeCloseTo(0.98);
  });

  test("counts trained words before and after, without the miss that led to the card", () => {
    const games = [seen("TAE", "SAE", 1), seen("THE", "TAE", 2), seen("TAE", "THE", 4)];
    expect(findsAroundTraining({ games, answers: [answer(["TAE"], [], 3)] })).toEqual({
      before: { chances: 1, found: 1 },
      after: { chances: 1, found: 1 },
    });
  });

  test.each([
    [0, 29, 29, "too few"],
    [10, 14, 40, "unclear"],
    [10, 22, 40, "better"],
    [22, 10, 40, "worse"],
  ])("%i and then %i finds in %i chances is %s", (before, after, chances, verdict) => {
    expect(change({ found: before, chances }, { found: after, chances })).toBe(verdict);
  });

  test("names the weakest habit only after enough chances", () => {
    const games = (count: number) => Array(count).fill(seen("LION LIONS", "NOIL"));
    expect(weakest(habitsIn(games(19)))).toBeUndefined();
    expect(weakest(habitsIn(games(20)))).toEqual({ kind: "reverse", chances: 20, taken: 0 });
  });
});
