import {
  type Colour,
  coloursOf,
  recoloured,
  spareTiles,
  type Turn,
} from "../../engine/guessing/turns";
import { classes } from "../kit/text";
import { describeTurn, explainGrey, MEANINGS, TONES } from "./captions";
import type { useGuessing } from "./useGuessing";

const TILE = "tiles-tile glyph die";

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
export function LetterTiles(props: LetterProps) {
  const { word, length = word.length, label, typing } = props;
  const tile = (_: unknown, at: number) => {
    const look = word[at] ? "typed" : typing && at === word.length && "next";
    return (
      <span key={at} class={classes(TILE, look)}>
        {word[at]}
      </span>
    );
  };
  return (
    <div class={classes("tiles", props.class)} role="img" aria-label={label} aria-hidden={!label}>
      {Array.from({ length }, tile)}
    </div>
  );
}

/** The guess that is being typed. Each refusal makes a new row, which shakes. */
export function DraftTiles({ draft, length, refusal, refusals }: ReturnType<typeof useGuessing>) {
  const label = `Your guess: ${[...draft].join(" ") || "empty"}`;
  const row = { word: draft, length, label, class: classes(refusal && "refused") };
  return <LetterTiles key={refusals} {...row} typing />;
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
      class: classes(TILE, spare.includes(at) && "spare"),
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
