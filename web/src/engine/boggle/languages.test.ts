import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { InputError } from "../errors";
import { historyOf } from "../training/history";
import { STORED_CARD } from "../training/log";
import { boardWith } from "../training/planting";
import { syllabusOf } from "../training/testing";
import { ENGLISH, languageOf } from "../words/language";
import { graphOf, projectFile } from "../words/testing";
import { formatBoard, parseBoard, seededRandom } from "./board";
import { formatChallenge, parseChallenge } from "./challenge";
import { boardOf, dealOf, formatLink, isGameOf } from "./deal";
import { judge, newGame, solutionOf, withWords } from "./game";
import { formatId, parseId } from "./id";
import { findPath } from "./paths";
import { BOGGLE } from "./record";
import { tidyName } from "./results";
import { solve } from "./solve";
import { entriesOf } from "./table";
import { gameWith } from "./testing";

type Case = Record<"id" | "language" | "lexicon" | "board" | "text" | "rows" | "cause", string>;

const [FRENCH, RUSSIAN] = [languageOf("fr"), languageOf("ru")];

function gameOn(id: string, board: string, words: string) {
  const deal = { ...parseId(id, "club"), board, edition: "", seconds: 0 };
  return newGame(deal, solve(boardOf(deal), graphOf(words.split(" "), deal.language), 3), 1);
}

describe("as in Python", () => {
  const cases: Record<"ids" | "typed" | "refused", Case[]> & { refusedIds: string[] } = JSON.parse(
    projectFile("tests/fixtures/boards-languages.json").toString(),
  );

  test.each(cases.ids)("$id rolls its board", ({ id, language, lexicon, board }) => {
    const read = parseId(id, "club");
    expect([formatId(read), read.language.code]).toEqual([id, language]);
    expect([read.lexicon, boardOf({ ...read, edition: "" }).tiles]).toEqual([
      lexicon ?? "club",
      board,
    ]);
  });

  test.each(cases.refusedIds)("%s is refused", (id) => {
    expect(() => parseId(id, "club")).toThrow(InputError);
  });

  test.each(cases.typed)("$text is $rows", ({ language, text, rows }) => {
    const board = { tiles: rows.replaceAll("/", ""), columns: rows.indexOf("/"), language };
    expect(parseBoard(text, languageOf(language))).toEqual(board);
  });

  test.each(cases.refused)("$text is refused", ({ language, text, cause }) => {
    expect(() => parseBoard(text, languageOf(language))).toThrow(cause);
  });
});

test("Q is Qu only in English", () => {
  const words = "COQ QUE QUO";
  expect(solutionOf(gameOn("N3FR0", "COEQ", words))).toEqual(["COQ"]);
  expect(solutionOf(gameOn("N3E0", "COEQ", words))).toEqual(["QUE", "QUO"]);
  expect(judge(gameOn("N3FR0", "COEQ", words), "QUE")).toBe("off-board");
  const planted = boardWith(["COQUE"], "new", FRENCH, seededRandom(1));
  expect(findPath(planted, "COQUE")).toHaveLength(5);
});

test("a Russian game is a sound record, and its challenge carries its board and words", () => {
  const game = withWords(gameOn("N3XRU0", "КОТЁ", "КОТ ТОК ТЁК"), ["ТЁК"], 2);
  expect(v.parse(BOGGLE.schema, game)).toEqual(game);
  expect(v.is(BOGGLE.schema, { ...game, language: undefined })).toBe(false);
  const players = [{ id: "a", name: "Аня", words: ["ТЁК"] }];
  const [path = "", query] = formatChallenge(dealOf(game), solutionOf(game), players).split("?");
  const { link, playersOn } = parseChallenge(path.split("/").slice(2), new URLSearchParams(query));
  expect([link.language, formatBoard(boardOf(link))]).toEqual([RUSSIAN, "КОТЁ"]);
  expect(playersOn(solutionOf(game))).toEqual(players);
});

test.each(["en", "fr"])(
  "a released game of a player's own English list %s keeps its ID",
  (lexicon) => {
    const game = { ...gameWith("ROIL"), lexicon, id: "N3X0", key: "0-N3X0" };
    expect(v.is(BOGGLE.schema, game)).toBe(true);
    expect(formatLink(dealOf(game))).toBe(`#N3X0?lexicon=${lexicon}&time=180`);
    expect(isGameOf(dealOf(game), game)).toBe(true);
  },
);

test("the coach learns nothing from a game in another language", () => {
  const played = (id: string) => ({
    ...withWords(gameOn(id, "MERS", "MER"), ["MER"], 2),
    ended: true,
  });
  const seenIn = (id: string) => historyOf(syllabusOf({ MER: 1 }), [played(id)], []).games;
  expect([seenIn("N3E0").length, seenIn("N3FR0").length]).toEqual([1, 0]);
});

test("a drill in Russian can be stored", () => {
  const card = { lexicon: "ru", letters: "hooks КОТ СКОТ", start: null, log: [], changed: 0 };
  expect(v.is(STORED_CARD, card)).toBe(true);
});

test("lists round a table are folded", () => {
  expect(entriesOf("café, Cafe año", ENGLISH)).toEqual(["CAFE", "ANO"]);
  expect(entriesOf("año está", languageOf("es"))).toEqual(["AÑO", "ESTA"]);
});

test("a name has no invisible characters", () => {
  expect(tidyName("\u202eA\u200bnn\u3164")).toBe("Ann");
});
