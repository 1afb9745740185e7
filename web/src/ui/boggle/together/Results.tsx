/** The results of one board, however it was played: by link, in a room, or round a table. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../engine/boggle/board";
import { boardIn, solutionOf } from "../../../engine/boggle/game";
import { findPath } from "../../../engine/boggle/paths";
import { type BoggleGame, type Player, wordPoints } from "../../../engine/boggle/record";
import { bestWord, missedByAll, standingsOf } from "../../../engine/boggle/results";
import { languageOf } from "../../../engine/words/language";
import { mayShowIn } from "../../../storage/settings";
import { useLexicon } from "../../kit/lexicon";
import { usePaged } from "../../kit/More";
import { classes, plural } from "../../kit/text";
import { useAnswersRead } from "../answersRead";
import { Scores } from "./Scores";
import { WordOnBoard } from "./WordOnBoard";
import "./together.css";

const MISSED_AT_A_TIME = 60;

interface Props {
  game: Pick<BoggleGame, "board" | "solution" | "lexicon" | "language">;
  /** With none, it lists the board's words. */
  players: (Player & { invalid?: string[] })[];
  /** The words that were entered on this device. They are shown even if they are offensive. */
  ownWords: string[];
  /** Whether this board is one round of a longer match. */
  isRound?: boolean;
  /** Whether it was played on paper, which leaves no game in the history. */
  isOnPaper?: boolean;
  /** For one player alone: it takes the place of the scores, and only these words count as missed. */
  solo?: { summary: ComponentChildren; everyday: string[] };
  /** Buttons, shown under the scores. */
  children?: ComponentChildren;
}

export function Results({ game, players, ownWords, isRound, isOnPaper, solo, children }: Props) {
  const [board, solution] = [boardIn(game), solutionOf(game)];
  useAnswersRead(game.board, isOnPaper || ownWords.length === 0);
  const mayShow = mayShowIn(languageOf(game.language));
  const isShown = (word: string) => mayShow(word) || ownWords.includes(word);
  const standings = standingsOf(players);
  const missed = missedByAll(players, solo?.everyday ?? solution).filter(mayShow);
  const best = bestWord(standings, isShown);
  const [picked, pick] = useState<string>();
  const [missedShown, more] = usePaged(missed, MISSED_AT_A_TIME, "More words");
  const chosen = picked ?? best ?? missed.at(0);
  const finders = players.filter(({ words }) => chosen && words.includes(chosen));

  function entry(word: string, kind?: "cancelled" | "invalid") {
    if (!isShown(word)) return <HiddenWord key={word} word={word} isCancelled={!!kind} />;
    return (
      <li key={word}>
        <button
          type="button"
          class={classes("result-word line gap-1 word", kind)}
          aria-pressed={word === chosen}
          onClick={() => pick(word)}
        >
          {kind ? <s>{word}</s> : word}
          {kind && <span class="visually-hidden">, {kind}</span>}
          {!kind && wordPoints(word) > 1 && <small> {wordPoints(word)}</small>}
        </button>
      </li>
    );
  }

  return (
    <div class={classes("results stack", solo && "solo")}>
      <div class="stack results-top">
        {solo?.summary ??
          (standings.length > 0 && <Scores standings={standings} isRound={isRound} />)}
        {children}
      </div>
      <WordOnBoard
        board={board}
        lexicon={useLexicon(game.lexicon, languageOf(game.language))}
        word={chosen}
      >
        {chosen &&
          (solution.includes(chosen)
            ? noteOn(chosen, chosen === best, solo ? [] : finders)
            : faultOf(chosen, board))}
      </WordOnBoard>
      <div class="stack">
        <div class="result-columns" data-no-swipe>
          {standings.map(({ id, name, words, cancelled }) => (
            <section key={id} aria-label={`Words by ${name}`}>
              <h2>{name}</h2>
              <ul>
                {words.map((word) => entry(word))}
                {cancelled.map((word) => entry(word, "cancelled"))}
                {players
                  .find((own) => own.id === id)
                  ?.invalid?.map((word) => entry(word, "invalid"))}
              </ul>
            </section>
          ))}
        </div>
        {players.some(({ invalid }) => invalid?.length) && (
          <p class="field-hint">A word with a wavy line is invalid. Choose it to see why.</p>
        )}
        <section class="result-missed" aria-label="Missed words">
          <h2>
            {solo
              ? "Everyday words missed"
              : players.length > 0
                ? "Everyone missed"
                : "On this board"}{" "}
            <span class="muted small">{plural(missed.length, "word")}</span>
          </h2>
          <ul class="row">{missedShown.map((word) => entry(word))}</ul>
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
    <li class="result-word line gap-1 muted" title="An offensive word. Settings can show it.">
      <span aria-hidden="true">{isCancelled ? <s>{dots}</s> : dots}</span>
      <span class="visually-hidden">A hidden word</span>
    </li>
  );
}

function noteOn(word: string, isBest: boolean, finders: Player[]): string {
  const names = finders.map(({ name }) => name).join(", ");
  const by = finders.length > 3 ? plural(finders.length, "player") : names;
  const worth = `${isBest ? "Best word: " : ""}${plural(wordPoints(word), "point")}`;
  return finders.length > 1 ? `${worth}, cancelled by ${by}` : `${worth}${by && `, by ${by}`}`;
}

const faultOf = (word: string, board: Board): string =>
  findPath(board, word) ? "Too short, or not a word" : "Not on this board";
