/** A game for one player: of a word dealt here, or of one that a friend set by link. */

import { useMemo, useRef } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { wordsIn } from "../../engine/guessing/variants";
import { secretIn } from "../../engine/hangman/link";
import { positionOf } from "../../engine/hangman/match";
import { afterGuess, newSolo, roundOf, type Solo } from "../../engine/hangman/solo";
import { hintsIn } from "../../engine/help";
import { anyOf } from "../../engine/lists";
import { type Language, languageOf } from "../../engine/words/language";
import { lexiconIn } from "../../storage/lexicons";
import { settings } from "../../storage/settings";
import { hangmanHash } from "../history/captions";
import { GiveUp } from "../kit/GiveUp";
import { HintButton } from "../kit/HintButton";
import { AFRESH, useGame } from "../kit/useGame";
import { type Given, SetPlay } from "../setwords/SetPlay";
import { navigate } from "../shell/router";
import { Board } from "./Board";
import { askHint } from "./coach";
import { stepsIn } from "./hintText";
import { RoundEnding } from "./RoundEnding";

export const ALONE = "#/hangman";

/** A link needs no word list, so it plays in a language that this site lacks. */
export function FromLink({ code }: { code: string }) {
  return (
    <SetPlay game="hangman" code={code} readVersion1={secretIn}>
      {({ secret, ...given }) => <Alone secrets={[secret]} {...given} shared />}
    </SetPlay>
  );
}

interface Props extends Partial<Pick<Given, "list" | "ending">> {
  language: Language;
  /** The words to deal from, which an evil game may also change to. A link has one. */
  secrets: string[];
  shared?: boolean;
}

export function Alone({ secrets, language, list, ending, shared = false }: Props) {
  const options = { ...settings.value.hangman, ...(shared && { evil: false }) };
  const fits = (record: WordGame): record is Solo =>
    "gaveUp" in record &&
    record.game === "hangman" &&
    record.shared === shared &&
    languageOf(record.language) === language &&
    record.list?.code === list?.code &&
    record.list?.place === list?.place &&
    (!shared || record.secret === secrets[0]);
  const [stored, save] = useGame("hangman", fits, { showsFinished: shared });
  const last = useRef("");
  last.current = stored?.secret ?? last.current;
  const dealt = useMemo(() => {
    const secret = anyOf(secrets.filter((word) => !secrets[1] || word !== last.current));
    const solo = newSolo(secret, options, Date.now(), shared);
    return { ...solo, ...wordsIn(language), ...(list && { list }) };
  }, [stored === null]);
  if (stored === undefined) return null;
  // The options can be changed until the first guess.
  const game: Solo = stored ?? { ...dealt, ...options };
  const onAgain = () => (shared ? navigate(`${ALONE}?${AFRESH}`) : save(null));
  const round = roundOf(game);
  const change = (changes: Partial<Solo>) => save({ ...game, ...changes });
  const end = { round, language, hints: hintsIn(game), onAgain, ...ending };
  const ask = () => askHint(language, positionOf(round), round.lives).then(stepsIn);
  return (
    <Board
      key={game.key}
      round={round}
      news={shared && !list && !round.last ? "From a friend" : undefined}
      // Two keys can arrive before the next render, and the second must see the first.
      onGuess={(guess) => save((latest) => afterGuess(latest ?? game, guess, secrets))}
      ending={<RoundEnding {...end} link={shared ? hangmanHash(game) : ALONE} />}
      help={lexiconIn(language) && <HintButton game={game} ask={ask} onHelp={change} />}
    >
      <GiveUp onConfirm={() => change({ gaveUp: true })} />
    </Board>
  );
}
