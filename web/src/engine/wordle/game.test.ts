import { expect, test } from "vitest";
import { isPlayableDay, today } from "./game";

test("a link can open only a real day that has come", () => {
  const days = ["2025-10-09", today(), "2999-01-01", "2025-02-30", "0001-01-01", "soon"];
  expect(days.filter(isPlayableDay)).toEqual(["2025-10-09", today()]);
});

test("the day turns at the player's own midnight", () => {
  expect(today(new Date(2027, 0, 1, 0, 1))).toBe("2027-01-01");
  expect(today(new Date(2027, 0, 1, 23, 59))).toBe("2027-01-01");
});
