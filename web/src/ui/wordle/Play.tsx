import { useEffect, useMemo, useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { isOver } from "../../engine/guessing/progress";
import { dailySecret, puzzleSecret, randomSecret } from "../../engine/guessing/puzzles";
import {
  type Rules,
  USUAL_LENGTH,
  type Variant,
  variantName,
  wordsIn,
} from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { zoneAt } from "../../engine/record";
import {
  isGameOf,
  isPlayableDay,
  newGame,
  type Source,
  today,
  type WordleGame,
} from "../../engine/wordle/game";
import type { Language } from "../../engine/words/language";
import { settings } from "../../storage/settings";
import { listsOf } from "../guessing/coach";
import { AFRESH, idOf, useGame } from "../kit/useGame";
import { useToday } from "../kit/useToday";
import { WithWords } from "../kit/WithWords";
import { type Given, SetPlay } from "../setwords/SetPlay";
import { navigate, type PageProps, type Route } from "../shell/router";
import { Game } from "./Game";

const ANOTHER = `#/wordle?${AFRESH}`;
const NEW_DAY = {
  again: "Today’s word",
  onAgain: () => navigate("#/wordle/daily", { replace: true }),
};

const fetchLists = (secret: string, language: Language) =>
  listsOf({ game: "wordle", secret, ...wordsIn(language) }).load();

export function Play({ route, variant }: { route: Route; variant: Variant }) {
  const code = route.query.get("puzzle");
  const play = (rules: Rules, sourceOf: (lists: WordLists) => Source, ending?: Given["ending"]) => (
    <WithWords key={variantName(rules)} from={listsOf(rules)}>
      {(lists) => <StoredGame route={route} lists={lists} sourceOf={sourceOf} ending={ending} />}
    </WithWords>
  );
  if (!code) return play(variant, (lists) => sourceAt(route, variant, lists));
  return (
    <SetPlay game="wordle" code={code} readVersion1={puzzleSecret} fetchFor={fetchLists}>
      {({ secret, language, list, ending }) => {
        const given = { secret, ...wordsIn(language), ...(list && { list }) };
        return play({ game: "wordle", ...given }, (lists) => linkedSource(given, lists), ending);
      }}
    </SetPlay>
  );
}

/** A day's word, or else a random one. */
function sourceAt({ path, query }: Route, variant: Variant, lists: WordLists): Source {
  const { language, lexicon, evil } = variant;
  const usual = { shared: false, ...(language && { language, lexicon }), ...(evil && { evil }) };
  if (path[0] !== "daily") return { ...usual, secret: randomSecret(lists) };
  const day = [query.get("day") ?? ""].find(isPlayableDay) ?? today();
  return { ...usual, secret: dailySecret(lists, day), day };
}

/** A word from a link. If it is today's word, this is the daily game. */
function linkedSource(given: Omit<Source, "shared">, lists: WordLists): Source {
  const { secret, list } = given;
  const isDaily = !list && secret.length === USUAL_LENGTH && secret === dailySecret(lists, today());
  return isDaily ? { ...given, shared: false, day: today() } : { ...given, shared: true };
}

interface Props extends PageProps {
  lists: WordLists;
  sourceOf: (lists: WordLists) => Source;
  ending?: Given["ending"];
}

function StoredGame({ route, lists, sourceOf, ending }: Props) {
  // The day is read once for each visit, so midnight does not take away a game under way.
  const [source] = useState(() => sourceOf(lists));
  const isRandom = !source.day && !source.shared;
  // History can resume a game of any variant.
  const fits = (record: WordGame): record is WordleGame =>
    "hard" in record && (isGameOf(source, record) || idOf(record) === route.query.get("game"));
  const [stored, save] = useGame("wordle", fits, { showsFinished: !isRandom });
  const deal = () => (isRandom ? { ...source, secret: randomSecret(lists) } : source);
  const dealt = useMemo(() => newGame(deal(), false, Date.now()), [stored === null]);
  // Hard mode can be switched until the first guess.
  const game = stored ?? { ...dealt, hard: settings.value.hardWordle };

  // A tab that was left open moves on to the new day, unless it has a game to finish.
  const isIdleDaily = !!source.day && !route.query.has("day") && (!stored || isOver(stored));
  const isNewDay = useToday() !== source.day && isIdleDaily;
  useEffect(() => {
    const moveOn = () =>
      isIdleDaily && source.day !== today() && navigate(location.hash, { replace: true });
    window.addEventListener("focus", moveOn);
    return () => window.removeEventListener("focus", moveOn);
  }, [isIdleDaily]);

  if (stored === undefined) return null;
  const onAgain = () => (isRandom ? save(null) : navigate(ANOTHER));
  // A game that began by link becomes the daily one when its day comes.
  const shown = { ...game, day: game.day ?? source.day };
  // The streak goes by the first move, and the board may have been open since an earlier day.
  const keep = (next: WordleGame) =>
    save(stored ? next : { ...next, start: Date.now(), zone: zoneAt(Date.now()) });
  const end = { onAgain, ...ending, ...(isNewDay && NEW_DAY) };
  return (
    <WithWords from={listsOf(game)}>
      {(own) => <Game key={game.key} game={shown} lists={own} save={keep} ending={end} />}
    </WithWords>
  );
}
