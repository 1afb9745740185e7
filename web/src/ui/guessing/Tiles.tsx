import {
  type Colour,
  coloursOf,
  recoloured,
  spareTiles,
  type Turn,
} from "../../engine/guessing/turns";
import { classes } from "../kit/text";
import { describeTurn, explainGrey, MEANINGS, TONES } from "./captions";
import type { Refusal } from "./useGuessing";

interface LetterProps {
  word: string;
  /** The number of tiles, if the word is not whole. */
  length?: number;
  /** What a screen reader hears. Without it, the row is decoration. */
  label?: string;
  /** Marks the first empty tile as the one being typed. */
  typing?: boolean;
  class?: string;
}

/** A row of tiles with no colours: a word, the start of one, or nothing yet. */
export function LetterTiles({
  word,
  length = word.length,
  label,
  typing,
  class: extra,
}: LetterProps) {
  return (
    <div class={classes("tiles", extra)} role="img" aria-label={label} aria-hidden={!label}>
      {Array.from({ length }, (_, at) => (
        <span
          key={at}
          class={classes(
            "tiles-tile glyph die",
            word[at] ? "typed" : typing && at === word.length && "next",
          )}
        >
          {word[at]}
        </span>
      ))}
    </div>
  );
}

/** The guess that is being typed. Each refusal makes a new row, which shakes. */
export function DraftTiles(props: { draft: string; length: number; refusal: Refusal }) {
  const { draft, length, refusal } = props;
  const label = `Your guess: ${[...draft].join(" ") || "empty"}`;
  const look = classes(refusal.text && "refused");
  return (
    <LetterTiles
      key={refusal.count}
      word={draft}
      length={length}
      label={label}
      class={look}
      typing
    />
  );
}

interface ColourProps {
  turn: Turn<string>;
  /** Makes each tile a button that steps through the colours. */
  onChange?: (reply: string) => void;
  class?: string;
}

export function ColourTiles({ turn, onChange, class: extra }: ColourProps) {
  const { guess, reply } = turn;
  const spare = spareTiles(turn);
  const tile = (colour: Colour, at: number) => {
    const look = {
      class: classes("tiles-tile glyph die", spare.includes(at) && "spare"),
      "data-tone": TONES[colour],
      title: spare.includes(at) ? explainGrey(turn) : undefined,
      style: { "--place": at },
      children: guess[at],
    };
    if (!onChange) return <span key={at} {...look} />;
    const step = () => onChange(recoloured(reply, at));
    const label = `${guess[at]}, ${MEANINGS[colour]}`;
    return <button key={at} type="button" aria-label={label} onClick={step} {...look} />;
  };
  const tiles = coloursOf(reply).map(tile);
  return onChange ? (
    <fieldset class={classes("tiles", extra)} aria-label={guess}>
      {tiles}
    </fieldset>
  ) : (
    <div class={classes("tiles", extra)} role="img" aria-label={describeTurn(turn)}>
      {tiles}
    </div>
  );
}
