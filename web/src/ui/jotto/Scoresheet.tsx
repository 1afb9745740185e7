import { useLayoutEffect, useRef } from "preact/hooks";
import { isOver, turnsIn } from "../../engine/guessing/progress";
import { type Duel, isComputerGuessing, type Pad } from "../../engine/jotto/duel";
import { Jots } from "../guessing/Jots";
import { classes } from "../kit/text";
import { WordLink } from "../kit/WordLink";

interface Props {
  duel: Duel;
  /** The places of the computer's turns whose counts conflict. */
  conflicting: number[];
  onRecount: (at: number, jots: number) => void;
}

/** Both sides' guesses. The player's letters carry the marks from the scratch pad. */
export function Scoresheet({ duel, conflicting, onRecount }: Props) {
  const { theirs, pad, own } = duel;
  const turns = turnsIn<number>(duel);
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current?.scrollTo(0, sheet.current.scrollHeight);
    sheet.current?.querySelector(".conflicting")?.scrollIntoView({ block: "nearest" });
  }, [turns.length, theirs.length, isOver(duel), conflicting.length]);
  const canRecount = isComputerGuessing(duel) && !own;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="jotto-sheet" ref={sheet} aria-label="Guesses" tabIndex={0}>
      <div>
        <h2>You{own && <span class="muted">, hiding {own}</span>}</h2>
        <ol aria-label="Your guesses" aria-live="polite">
          {turns.map((turn) => (
            <li
              key={turn.guess}
              class={classes("line centred", turn.guess === duel.secret && "found")}
            >
              <Letters word={turn.guess} pad={pad} />
              <Jots turn={turn} />
            </li>
          ))}
        </ol>
      </div>
      <div>
        <h2>
          Computer <span class="muted">{duel.strength}</span>
        </h2>
        <ol aria-label="The computer's guesses" aria-live="polite">
          {theirs.map((turn, at) => (
            <li
              key={at}
              class={classes(
                "line centred",
                conflicting.includes(at) && "conflicting",
                duel.computer === "found" && at === theirs.length - 1 && "found",
              )}
            >
              <Letters word={turn.guess} />
              <Jots turn={turn} onChange={canRecount ? (jots) => onRecount(at, jots) : undefined} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function Letters({ word, pad = {} }: { word: string; pad?: Pad }) {
  return (
    <WordLink word={word} class="jotto-word">
      <span class="visually-hidden">{word}</span>
      {[...word].map((letter, at) => (
        <span key={at} class="jotto-letter glyph" data-mark={pad[letter]} aria-hidden="true">
          {letter}
        </span>
      ))}
    </WordLink>
  );
}
