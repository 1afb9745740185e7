import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isMyTurn, isOver, LOCK_MS, type Match, type Round } from "../../engine/hangman/match";
import { Button } from "../kit/Button";
import { Keyboard } from "../kit/Keyboard";
import { useEnter, useKeys } from "../kit/keys";
import { classes, plural } from "../kit/text";
import { DraftKeyboard, DraftSlots, marksFor } from "./letters";
import { Scene } from "./Scene";
import { Slots } from "./Slots";
import type { Table } from "./table";

interface Props {
  table: Table;
  match: Match;
  round: Round;
  /** Takes the keyboard's place once the round is over. */
  ending: ComponentChildren;
}

/** A round on the server, alone or with a friend. Key it by the round. */
export function Board({ table, match, round, ending }: Props) {
  /** The letters typed into the blanks, while the player is guessing the whole word. */
  const [typed, setTyped] = useState<string>();
  const { pattern, guesses, lives, evil } = round;
  const missed = [...guesses].filter((letter) => !pattern.includes(letter)).join("");
  const notes = { pattern, missed };
  const [over, mine] = [isOver(round), isMyTurn(match)];
  const wait = useSecondsUntil(round.unlocks);
  const canSpell = mine && !wait && typed === undefined;
  useEnter(canSpell ? () => setTyped("") : undefined);
  useKeys((event) => void (event.key === "Escape" && setTyped(undefined)));
  const guessWord = (word: string) => {
    table.guessWord(word);
    setTyped(undefined);
  };
  const endTone = (place: number) =>
    lives > 0 ? "won" : guesses.includes(pattern.charAt(place)) ? undefined : "unfound";
  return (
    <>
      <Scene lives={lives} missed={missed} freed={over && lives > 0} evil={evil}>
        {typed === undefined ? (
          <Slots pattern={pattern} tone={over ? endTone : undefined} />
        ) : (
          <DraftSlots notes={notes} typed={typed} />
        )}
      </Scene>
      <div class="guess-dock hang-dock">
        {over ? (
          ending
        ) : (
          <>
            <div class="hang-prompt">
              <Prompt match={match} round={round} spelling={typed !== undefined} />
              {typed === undefined ? (
                <WordButton wait={wait} disabled={!canSpell} onClick={() => setTyped("")} />
              ) : (
                <Button onClick={() => setTyped(undefined)}>Cancel</Button>
              )}
            </div>
            {typed === undefined ? (
              <Keyboard
                marks={marksFor(notes)}
                disabled={!mine}
                onLetter={(letter) => table.guessLetter(letter)}
              />
            ) : (
              <DraftKeyboard notes={notes} typed={typed} onType={setTyped} onWord={guessWord} />
            )}
          </>
        )}
      </div>
    </>
  );
}

function Prompt({ match, round, spelling }: { match: Match; round: Round; spelling: boolean }) {
  const mine = isMyTurn(match);
  const turn = !match.seat ? "Pick a letter" : mine ? "Your turn" : "Friend’s turn";
  return (
    <p role="status">
      <strong class={classes(match.seat && "hang-turn", mine && "mine")}>
        {spelling ? "Fill in the blanks" : turn}
      </strong>
      <span>{spelling ? "It costs no life" : lastMove(match, round)}</span>
    </p>
  );
}

function lastMove({ seat }: Match, { last, pattern }: Round): string {
  if (!last) return plural(pattern.length, "letter");
  const isTheirs = seat !== undefined && last.by !== seat;
  if (last.kind === "word") return isTheirs ? "They tried a wrong word" : `Not ${last.guess}`;
  if (isTheirs) return `They ${last.right ? "found" : "missed with"} ${last.guess}`;
  return last.right ? `Yes, ${last.guess} is there` : `No ${last.guess}`;
}

function WordButton(props: { wait: number; disabled: boolean; onClick: () => void }) {
  const { wait, disabled, onClick } = props;
  const press = (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).blur(); // so that Enter sends the word
    onClick();
  };
  return (
    <Button
      class={classes("hang-word-button number", wait > 0 && "locked")}
      style={{ "--left": (1000 * wait) / LOCK_MS }}
      disabled={disabled}
      onClick={press}
    >
      {wait ? `Wait ${wait} s` : "Guess word"}
    </Button>
  );
}

/** Counts down to a time, in whole seconds. */
function useSecondsUntil(time: number): number {
  const [ticks, setTicks] = useState(0);
  const left = Math.max(0, time - Date.now());
  useEffect(() => {
    const timer = left ? setTimeout(() => setTicks(ticks + 1), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  }, [time, ticks]);
  return Math.ceil(left / 1000);
}
