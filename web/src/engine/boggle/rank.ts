import { pointsOf } from "./analysis";
import { foundInTime } from "./game";
import type { BoggleGame } from "./record";

/** Each rank, with the percentage of a board's everyday points that earns it. */
const RANKS = [
  [0, "Warming up"],
  [10, "Spotter"],
  [20, "Seeker"],
  [35, "Wordsmith"],
  [50, "Expert"],
  [75, "Master"],
  [100, "Clean sweep"],
] as const;

/** A game's rank by its share of the points in `everyday`, and how far off the next rank is. */
export function rankIn(game: BoggleGame, everyday: string[]) {
  const found = foundInTime(game).filter((word) => everyday.includes(word));
  const [points, total] = [pointsOf(found), pointsOf(everyday)];
  const steps = RANKS.map(([percent, name]) => ({
    name,
    short: Math.ceil((percent * total) / 100) - points,
  }));
  const name = steps.findLast(({ short }) => short <= 0)?.name;
  return { name, found, share: points / total, next: steps.find(({ short }) => short > 0) };
}
