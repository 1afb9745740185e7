/** The games of Wordle that were left unfinished, and the ways back to them. */

import { isUnderWay, sourceOf, type WordleGame } from "../../engine/wordle/game";
import { loadSlot, loadSlots, saveSlot } from "../../storage/slots";
import { Button } from "../kit/Button";
import { GameList } from "../kit/Record";
import { plural } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { navigate } from "../shell/router";
import { nameOf } from "./captions";

/** Opens an empty board. A random game that was under way is kept, to be resumed. */
export async function startRandomGame(): Promise<void> {
  const last = await loadSlot("wordle/random");
  if (last && isUnderWay(last)) await saveSlot("wordle/random", last, sourceOf(last).key);
  await saveSlot("wordle/random", null);
  navigate("#/wordle");
}

/** Each unfinished game and its address, apart from the random game that Play shows. */
async function unfinishedGames(): Promise<{ game: WordleGame; href: string }[]> {
  const [daily, shared, random] = await Promise.all([
    loadSlots("wordle/daily"),
    loadSlots("wordle/shared"),
    loadSlots("wordle/random"),
  ]);
  const current = await loadSlot("wordle/random");
  // Slots with keys come later, so they replace the first release's copy of the same game.
  const games = new Map([...random, ...shared, ...daily].map((game) => [game.id, game]));
  return [...games.values()]
    .filter((game) => isUnderWay(game) && game.id !== current?.id)
    .reverse()
    .map((game) => {
      const { kind, key } = sourceOf(game);
      const start = { random: "?game=", daily: "/daily?day=", shared: "?puzzle=" }[kind];
      return { game, href: `#/wordle${start}${key}` };
    });
}

/** A link to one unfinished game, for beside an empty board. */
export function ResumeLink() {
  const [latest] = useAsync(unfinishedGames, []).value ?? [];
  if (!latest) return null;
  return (
    <a class="wordle-resume" href={latest.href}>
      Unfinished: {nameOf(latest.game)}
    </a>
  );
}

export function UnfinishedList() {
  const games = useAsync(unfinishedGames, []).value ?? [];
  return (
    <GameList title="Unfinished games">
      {games.map(({ game, href }) => (
        <li key={game.id}>
          <span class="past-outcome small">
            {nameOf(game)} <span class="muted">· {plural(game.turns.length, "turn")}</span>
          </span>
          <Button kind="quiet" href={href}>
            Resume<span class="visually-hidden"> {nameOf(game)}</span>
          </Button>
        </li>
      ))}
    </GameList>
  );
}
