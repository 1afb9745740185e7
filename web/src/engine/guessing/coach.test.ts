import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { computerMove } from "../jotto/computer";
import { STRENGTHS } from "../jotto/duel";
import { sum } from "../lists";
import { dodging } from "../wordle/evil";
import { newGame } from "../wordle/game";
import { projectFile } from "../words/testing";
import { corrected } from "./conflicts";
import { answerTo, type Hint } from "./hints";
import { fitting } from "./position";
import { isFound, isOver, turnsIn, withGuess } from "./progress";
import { dailySecret, puzzleCode, puzzleSecret } from "./puzzles";
import { review } from "./reviews";
import { colours, hardModeDemands, replyTo, turnsOf, unmet } from "./rules";
import { guessesOf, type Turn } from "./turns";
import type { Rules } from "./variants";
import { Vocabulary, type WordLists } from "./vocabulary";

const fixture = (name: string) => JSON.parse(projectFile(`tests/fixtures/${name}`).toString());

const FILES = fixture("pack-games-1.json");
const CASES = fixture("guessing-cases.json");
const GAMES = {
  wordle: new Vocabulary({ game: "wordle" }, FILES.wordle),
  jotto: new Vocabulary({ game: "jotto" }, FILES.jotto),
};
const { wordle, jotto } = GAMES;

const hintFor = (rules: Rules, turns: Turn[]) =>
  answerTo(GAMES[rules.game], rules, turns).hint as Hint;

interface Case extends Rules {
  secret: string;
  turns: Turn[];
  chances: Record<string, number>;
  widened: boolean;
  unlisted: string[];
  guess: string;
  objection?: string | null;
  bits?: number;
  luck?: number;
}

interface KnownVariant {
  language: string;
  files: Record<Rules["game"], WordLists>;
  positions: Case[];
  evil: { guesses: string[]; replies: string[]; left: number[] }[];
}

describe("as in Python", () => {
  test("puzzle codes", () => {
    for (const [word, code] of Object.entries<string>(CASES.codes)) {
      expect([puzzleCode(word), puzzleSecret(code)]).toEqual([code, word]);
    }
    expect(["", "1234567890a", "25416ba8b98"].filter(puzzleSecret)).toEqual([]);
  });

  test("daily words", () => {
    const days = Object.keys(CASES.daily);
    expect(days.map((day) => dailySecret(FILES.wordle, day))).toEqual(Object.values(CASES.daily));
  });

  const variants = Object.values<KnownVariant>(fixture("guessing-variants.json"));
  const usual = { files: FILES, positions: CASES.positions as Case[], language: "en" };
  const positions = [usual, ...variants].flatMap(({ files, language, positions }) =>
    positions.map((known) => ({ ...known, language, lists: files[known.game] })),
  );

  test.each(variants)("evil games of $length letters in $language", ({ files, evil }) => {
    for (const { guesses, replies, left } of evil) {
      const parts = guesses.map((_, at) => dodging(files.wordle, guesses.slice(0, at + 1)));
      expect(parts.map((part) => part.length)).toEqual(left);
      expect(guesses.map((guess) => colours(guess, parts.at(-1)?.[0] ?? ""))).toEqual(replies);
    }
  });

  test.each(positions)("position %#", (known) => {
    const { secret, turns, guess } = known;
    const vocabulary = new Vocabulary(known, known.lists);
    expect(turnsOf(known, guessesOf(turns), secret)).toEqual(turns);
    const { candidates, chances, widened, unlikely } = answerTo(vocabulary, known, turns)
      .hint as Hint;
    expect(candidates).toEqual(Object.keys(known.chances));
    expect(chances).toEqual(Object.values(known.chances).map((each) => expect.closeTo(each, 6)));
    expect([widened, unlikely]).toEqual([known.widened, known.unlisted]);
    if (known.game === "wordle") {
      expect(unmet(hardModeDemands(turns), guess) ?? null).toBe(known.objection);
    }
    if (known.bits === undefined) return;
    const last = review(vocabulary, known, secret, [...guessesOf(turns), guess]).turns.at(-1);
    expect(last?.played.bits).toBeCloseTo(known.bits, 6);
    // Python rounds a half to the even number, and JavaScript rounds it up.
    expect((last?.luck ?? 0) - (known.luck ?? 0)).toBeOneOf([0, 1]);
  });
});

test.each<Rules & { letters: string }>([
  { game: "wordle", letters: "ABCZ" },
  { game: "jotto", letters: "ABCZ" },
  { game: "wordle", length: 4, letters: "ABCZ" },
  { game: "wordle", length: 6, language: "es", letters: "ANÑZ" },
  { game: "wordle", length: 8, language: "ru", letters: "ЁАЯ" },
  { game: "jotto", language: "pl", letters: "AĄŹŻ" },
])("the table of replies gives the plain rule of %j", (rules) => {
  const { game, letters, length = 5 } = rules;
  const word = fc.stringMatching(RegExp(`^[${letters}]{${length}}$`));
  const agrees = fc.property(word, fc.array(word, { size: "medium" }), (guess, words) => {
    const vocabulary = new Vocabulary(rules, { ...FILES[game], words });
    const plain = words.map((secret) => vocabulary.codeOf(replyTo({ game }, guess, secret)));
    expect([...vocabulary.replies(guess, vocabulary.indexes)]).toEqual(plain);
  });
  fc.assert(agrees, { seed: 1, numRuns: 50 });
});

test.each([false, true])("the coach finds each likely secret in time (hard: %s)", (hard) => {
  const rules: Rules = { game: "wordle", hard };
  for (const secret of wordle.words.filter((_, at) => wordle.lists.weights[at])) {
    const game = newGame({ secret, shared: false }, hard, 0);
    while (!isOver(game)) {
      const guess = hintFor(rules, turnsIn(game)).guesses[0]?.word ?? "";
      game.guesses = withGuess(game, guess, wordle.words);
    }
    expect(isFound(game), secret).toBe(true);
  }
});

test("it tests several letters at once, where guessing candidates in turn could lose", () => {
  const rules: Rules = { game: "wordle" };
  const turns = turnsOf(rules, ["XYZZY", "QQQQQ", "NATCH"], "HATCH");
  expect(hintFor(rules, turns).guesses[0]).toMatchObject({ word: "CLAMP", chance: 1 });
  const [, , , gamble] = review(wordle, rules, "HATCH", [...guessesOf(turns), "BATCH"]).turns;
  expect(gamble?.better?.word).toBe("CLAMP");
  expect(gamble?.skill).toBeLessThan(80);
});

test("in hard mode, a word that cannot win now may give the best chance", () => {
  const likely = { HOLLY: 30, JOLLY: 30, DOLLY: 30, GOLLY: 30, MOLDY: 30, LOLLY: 4, COLBY: 1 };
  const words = [...Object.keys(likely), "COLLY", "MOLLY", "GOLDY", "YOLKY"];
  const weights = [...Object.values(likely), 1, 0, 0, 0];
  const rules: Rules = { game: "wordle", hard: true };
  const small = new Vocabulary({ game: "wordle" }, { ...wordle.lists, words, weights });
  const { hint } = answerTo(small, rules, turnsOf(rules, ["SALET", "FOLIO", "POLYP"], "HOLLY"));
  expect(hint?.guesses[0]).toMatchObject({ word: "GOLDY", chance: expect.closeTo(0.968, 3) });
});

test.each([false, true])("with three guesses left, it finds the best chance (hard: %s)", (hard) => {
  const rules: Rules = { game: "wordle", hard };
  const earlier = turnsOf(rules, ["ZZZZZ", "ZZZZZ", "ZZZZZ"], "AAAAA");
  const word = fc.stringMatching(/^([A-J]XYA[AB]|[A-J]{2}[A-JX][A-J]A)$/);
  const list = fc.uniqueArray(word, { minLength: 10, maxLength: 12 });
  const isBest = fc.property(list, (words) => {
    const weights = words.map((each, at) => (each.includes("XY") ? 1 + (at % 3) : Number(!at)));
    const won = (secrets: string[], turns: Turn[]): number => {
      if (turns.length === 6) return 0;
      const legal = words.filter((each) => !hard || !unmet(hardModeDemands(turns), each));
      const after = (guess: string) => {
        const others = secrets.filter((each) => each !== guess);
        let weight = secrets.includes(guess) ? (weights[words.indexOf(guess)] as number) : 0;
        for (const reply of new Set(others.map((each) => replyTo(rules, guess, each)))) {
          const part = others.filter((each) => replyTo(rules, guess, each) === reply);
          weight += won(part, [...turns, { guess, reply }]);
        }
        return weight;
      };
      return Math.max(...legal.map(after));
    };
    const small = new Vocabulary({ game: "wordle" }, { ...wordle.lists, words, weights });
    const { candidates = [], guesses = [] } = answerTo(small, rules, earlier).hint ?? {};
    expect(guesses[0]?.chance).toBeCloseTo(won(candidates, earlier) / sum(weights), 9);
  });
  fc.assert(isBest, { seed: 1, numRuns: 40 });
});

test("of equally good guesses, it names the most familiar", () => {
  const secrets = ["WATCH", "PATCH", "BATCH", "HATCH", "LATCH", "TACKY"];
  const common = ["WHICH", "BLACK", "BLOCK", "BULKY", "BELOW"];
  const words = [...secrets, ...common, "HELPS", "HAPLY", "HIPLY"];
  const weights = words.map((word) => Number(secrets.includes(word)));
  const small = new Vocabulary(
    { game: "wordle" },
    { ...wordle.lists, words, weights, everyday: common },
  );
  const [, , turn] = review(small, { game: "wordle" }, "WATCH", ["CRANE", "MOIST", "BATCH"]).turns;
  expect([turn?.best.word, turn?.better?.word]).toEqual(["HELPS", "BELOW"]);
});

test("a hint starts with the opening table's guesses", () => {
  const openings = { usual: { "": ["XYLYL", "MAMMA"] }, hard: {} };
  const tabled = new Vocabulary(
    { game: "wordle" },
    { ...wordle.lists, everyday: ["CRANE"], openings },
  );
  const { guesses = [] } = answerTo(tabled, { game: "wordle" }, []).hint ?? {};
  expect(guesses.map(({ word }) => word)).toEqual(["XYLYL", "MAMMA", "CRANE"]);
});

test("a secret on no list can be won and reviewed", () => {
  const rules: Rules = { game: "wordle" };
  expect(answerTo(wordle, rules, turnsOf(rules, ["CRANE", "QUUXA"], "QUUXA")).solved).toBe("QUUXA");
  expect(review(wordle, rules, "QUUXA", ["CRANE", "QUUXA"])).toMatchObject({
    won: true,
    unlikely: true,
  });
});

test.each(["wordle", "jotto"] as const)(
  "a conflict in %s is least, and can be corrected",
  (game) => {
    const vocabulary = GAMES[game];
    const word = fc.constantFrom(...vocabulary.words);
    const turn = fc
      .tuple(word, word)
      .map(([guess, other]) => ({ guess, reply: replyTo({ game }, guess, other) }));
    const mendable = fc.property(fc.array(turn, { maxLength: 5 }), (turns) => {
      const { conflict } = answerTo(vocabulary, { game }, turns);
      if (!conflict?.corrections.length) return;
      const named = conflict.turns.map((at) => turns[at] as Turn);
      expect(fitting(vocabulary, named)).toEqual([]);
      for (const at of named.keys())
        expect(answerTo(vocabulary, { game }, named.toSpliced(at, 1)).conflict).toBeUndefined();
      expect(answerTo(vocabulary, { game }, corrected(turns, conflict)).conflict).toBeUndefined();
    });
    fc.assert(mendable, { seed: 1 });
  },
);

test.each([
  ["wordle", "CRANE", "BBBBG", "SHORE", "GGGGG", false],
  ["jotto", "CRANE", 0, "HAPPY", 5, false],
  ["jotto", "CARED", 0, "ELBOW", 5, true],
] as const)(
  "in %s, %s:%s and then %s:%s are both named",
  (game, one, first, other, last, found) => {
    const turns = [
      { guess: one, reply: first },
      { guess: other, reply: last },
    ];
    expect(answerTo(GAMES[game], { game }, turns, found).conflict?.turns).toEqual([0, 1]);
  },
);

test("only the last guess can be the one that the player says won", () => {
  const small = new Vocabulary(jotto.variant, { ...jotto.lists, words: ["BELOW", "ELBOW"] });
  const turns = turnsOf(jotto.variant, ["BELOW", "CARED"], "ELBOW");
  expect(answerTo(small, jotto.variant, turns, true).hint?.candidates).toEqual(["ELBOW"]);
});

test("the letter to try is a new one, and splits the words most evenly", () => {
  const words = ["BATCH", "LATCH", "LATHE", "WATCH"];
  const small = new Vocabulary({ game: "jotto" }, { ...jotto.lists, words, weights: [1, 1, 1, 1] });
  const letterAfter = (turns: Turn[]) => answerTo(small, { game: "jotto" }, turns).hint?.letter;
  expect(letterAfter([])).toEqual({ name: "L", chance: 0.5 });
  expect(letterAfter([{ guess: "LLLLL", reply: 1 }])).toEqual({ name: "C", chance: 0.5 });
});

test("a word that is found after the limit is no win, unless the game is evil", () => {
  const guesses = [..."BCHLMP"].map((letter) => `${letter}ATCH`).concat("WATCH");
  const won = (evil: boolean) => review(wordle, { game: "wordle", evil }, "WATCH", guesses).won;
  expect([won(false), won(true)]).toEqual([false, true]);
});

test("a guess that is no word is first read as a typing error", () => {
  const { conflict } = answerTo(wordle, { game: "wordle" }, [
    { guess: "CARNE", reply: "BYBBG" },
    { guess: "THERE", reply: "GGYYG" },
  ]);
  expect(conflict?.corrections).toEqual([{ turn: 0, guess: "CRANE", reply: "BYBBG" }]);
});

test.each(STRENGTHS)("the %s computer finds every word, and never repeats itself", (strength) => {
  for (const secret of jotto.words) {
    const guesses: string[] = [];
    while (guesses.at(-1) !== secret) {
      const move = computerMove(jotto, turnsOf({ game: "jotto" }, guesses, secret), strength, 7);
      if (move.conflict) throw new Error(`No word fits ${guesses}.`);
      expect(guesses).not.toContain(move.guess);
      guesses.push(move.guess);
    }
  }
});
