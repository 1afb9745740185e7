import { useEffect, useMemo, useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { isOver } from "../../engine/guessing/progress";
import { dailySecret, puzzleSecret, randomSecret } from "../../engine/guessing/puzzles";
import { USUAL_LENGTH, type Variant, variantName, wordsIn } from "../../engine/guessing/variants";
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
import { loadLists } from "../guessing/coach";
import { WithWords } from "../guessing/WithWords";
import { AFRESH, idOf, useGame } from "../kit/useGame";
import { useToday } from "../kit/useToday";
import { type Given, SetPlay } from "../setwords/SetPlay";
import { navigate, type PageProps, type Route } from "../shell/router";
import { Game } from "./Game";

const ANOTHER = `#/wordle?${AFRESH}`;
const NEW_DAY = {
  again: "Today’s word",
  onAgain: () => navigate("#/wordle/daily", { replace: true }),
};

const listsFor = (secret: string, language: Language) =>
  loadLists({ game: "wordle", secret, ...wordsIn(language) });

export function Play({ route, variant }: { route: Route; variant: Variant }) {
  const code = route.query.get("puzzle");
  return code ? (
    <SetPlay game="wordle" code={code} readVersion1={puzzleSecret} fetchFor={listsFor}>
      {(given) => <GivenWord route={route} {...given} />}
    </SetPlay>
  ) : (
    <WithWords key={variantName(variant)} rules={variant}>
      {(lists) => (
        <StoredGame route={route} source={() => sourceAt(route, variant, lists)} lists={lists} />
      )}
    </WithWords>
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
function GivenWord({ secret, language, list, ...rest }: Given & PageProps) {
  const given = { secret, ...wordsIn(language), ...(list && { list }) };
  const sourceOf = (lists: WordLists): Source =>
    !list && secret.length === USUAL_LENGTH && secret === dailySecret(lists, today())
      ? { ...given, shared: false, day: today() }
      : { ...given, shared: true };
  return (
    <WithWords key={`${list?.place} ${secret}`} rules={{ game: "wordle", ...given }}>
      {(lists) => <StoredGame {...rest} source={() => sourceOf(lists)} lists={lists} />}
    </WithWords>
  );
}

type Props = Pick<Given, "nextButton"> & PageProps & { source: () => Source; lists: WordLists };

function StoredGame({ route, lists, nextButton, source: readSource }: Props) {
  // The day is read once for each visit, so midnight does not take away a game under way.
  const [source] = useState(readSource);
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
  const ending = useToday() !== source.day && isIdleDaily ? NEW_DAY : nextButton;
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
  const play = (own: WordLists) => (
    <Game key={game.key} game={shown} lists={own} save={keep} onAgain={onAgain} {...ending} />
  );
  return <WithWords rules={game}>{play}</WithWords>;
}
