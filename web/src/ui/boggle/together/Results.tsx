/** The results of one board, however it was played: alone, by link, in a room, or round a table. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boardIn, solutionOf } from "../../../engine/boggle/game";
import { findPath } from "../../../engine/boggle/paths";
import { type BoggleGame, wordPoints } from "../../../engine/boggle/record";
import { bestWord, type Entrant, missedByAll, standingsOf } from "../../../engine/boggle/results";
import { languageOf } from "../../../engine/words/language";
import { mayShowIn } from "../../../storage/settings";
import { useLexicon } from "../../kit/lexicon";
import { usePaged } from "../../kit/More";
import { classes, plural } from "../../kit/text";
import { useAnswersRead } from "../answersRead";
import { WordChip } from "../WordChip";
import { WordOnBoard } from "../WordOnBoard";
import { Scores } from "./Scores";
import "./together.css";

const MISSED_AT_A_TIME = 60;

interface Props {
  game: Pick<BoggleGame, "board" | "solution" | "lexicon" | "language">;
  /** With none, it lists the board's words. */
  players: Entrant[];
  /** The words that were entered on this device. They are shown even if they are offensive. */
  ownWords: string[];
  /** Whether this board is one round of a longer match. */
  isRound?: boolean;
  /** Whether the reader could still play this board. That game would then count as helped. */
  mayBePlayed?: boolean;
  /** For one player alone: only these words count as missed, and there is no table of scores. */
  everyday?: string[];
  /** Shown under the scores. */
  children?: ComponentChildren;
}

export function Results(props: Props) {
  const { game, players, ownWords, isRound, mayBePlayed, everyday, children } = props;
  const [board, solution, language] = [boardIn(game), solutionOf(game), languageOf(game.language)];
  useAnswersRead(game.board, mayBePlayed || ownWords.length === 0);
  const lexicon = useLexicon(game.lexicon, language);
  const mayShow = mayShowIn(language);
  const isShown = (word: string) => mayShow(word) || ownWords.includes(word);
  const standings = standingsOf(players);
  const missed = missedByAll(players, everyday ?? solution).filter(mayShow);
  const best = bestWord(standings, isShown);
  const [chosen = best ?? missed.at(0), choose] = useState<string>();
  const [missedShown, more] = usePaged(missed, MISSED_AT_A_TIME, "More words");
  const deck = chosen && solution.includes(chosen) ? game.lexicon : undefined;
  const together = players.length > 0 ? "Everyone missed" : "On this board";

  function verdict(word: string): string {
    if (!findPath(board, word)) return "Not on this board";
    if (!solution.includes(word)) return "Too short, or not a word";
    const worth = `${word === best ? "Best word: " : ""}${plural(wordPoints(word), "point")}`;
    const finders = players.filter(({ words }) => words.includes(word)).map(({ name }) => name);
    if (everyday || finders.length === 0) return worth;
    const by = finders.length > 3 ? plural(finders.length, "player") : finders.join(", ");
    return `${worth}, ${finders.length > 1 ? "cancelled by" : "by"} ${by}`;
  }

  function entry(word: string, kind?: "cancelled" | "invalid") {
    if (!isShown(word)) return <HiddenWord key={word} word={word} isCancelled={!!kind} />;
    return (
      <li key={word}>
        <WordChip class={kind} isChosen={word === chosen} onClick={() => choose(word)}>
          {kind ? <s>{word}</s> : word}
          {kind && <span class="visually-hidden">, {kind}</span>}
          {!kind && wordPoints(word) > 1 && <small> {wordPoints(word)}</small>}
        </WordChip>
      </li>
    );
  }

  return (
    <div class={classes("results with-board stack", everyday && "solo")}>
      <div class="stack">
        {!everyday && players.length > 0 && <Scores standings={standings} isRound={isRound} />}
        {children}
      </div>
      <WordOnBoard board={board} lexicon={lexicon} word={chosen} verdict={verdict} deck={deck} />
      <div class="stack">
        <div class="result-columns row gap-4">
          {standings.map(({ id, name, words, cancelled, invalid }) => (
            <section key={id} aria-label={`Words by ${name}`}>
              <h2>{name}</h2>
              <ul class="word-chips row">
                {words.map((word) => entry(word))}
                {cancelled.map((word) => entry(word, "cancelled"))}
                {invalid?.map((word) => entry(word, "invalid"))}
              </ul>
            </section>
          ))}
        </div>
        {players.some(({ invalid }) => invalid?.length) && (
          <p class="field-hint">A word with a wavy line is invalid. Choose it to see why.</p>
        )}
        <section aria-label="Missed words">
          <h2>
            {everyday ? "Everyday words missed" : together}{" "}
            <span class="muted small">{plural(missed.length, "word")}</span>
          </h2>
          <ul class="word-chips row">{missedShown.map((word) => entry(word))}</ul>
          {more}
        </section>
      </div>
    </div>
  );
}

/** Another player's offensive word. It scores, but it is not spelled out. */
function HiddenWord({ word, isCancelled }: { word: string; isCancelled: boolean }) {
  const dots = "•".repeat(word.length);
  return (
    <li class="chip muted" title="An offensive word. Settings can show it.">
      <span aria-hidden="true">{isCancelled ? <s>{dots}</s> : dots}</span>
      <span class="visually-hidden">A hidden word</span>
    </li>
  );
}
