/** The one rule for what counts toward bests, streaks and Stats, in all four games. */

export interface Attempt {
  /** The board or the secret, if it is known. */
  puzzle: string | undefined;
  /** Whether the puzzle can be asked for again. Two random deals of one word are no replay. */
  isRepeatable: boolean;
  isFinished: boolean;
  isAided: boolean;
}

/** The games that were finished, unaided, and the first attempt at their puzzle. */
export function counted<Game>(oldestFirst: Game[], attemptOf: (game: Game) => Attempt): Game[] {
  const [met, repeatable] = [new Set<string>(), new Set<string>()];
  return oldestFirst.filter((game) => {
    const { puzzle, isRepeatable, isFinished, isAided } = attemptOf(game);
    if (puzzle === undefined) return isFinished && !isAided;
    if (isRepeatable) repeatable.add(puzzle);
    const isReplay = met.has(puzzle) && repeatable.has(puzzle);
    met.add(puzzle);
    return isFinished && !isAided && !isReplay;
  });
}
