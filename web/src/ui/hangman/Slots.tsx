/** A word as a row of tiles. */

interface Props {
  /** Blanks are `_`. */
  pattern: string;
  /** A look for each letter that is not simply found. */
  tone?: (place: number) => "draft" | "next" | "unfound" | "won" | undefined;
  /** Makes buttons of the places that it can be called with. */
  picker?: { can: (place: number) => boolean; picked: number[]; onPick: (place: number) => void };
}

const LONGEST_ROW = 12;

export function Slots({ pattern, tone, picker }: Props) {
  const letters = [...pattern].map((letter) => letter.replace("_", ""));
  const columns = Math.ceil(letters.length / Math.ceil(letters.length / LONGEST_ROW));
  const look = (place: number) => ({
    class: "hang-slot",
    "data-tone": tone?.(place) ?? (letters[place] ? "found" : undefined),
    style: { "--place": place },
  });
  const style = { "--columns": columns };
  if (!picker) {
    const spoken = letters.map((letter) => letter || "blank").join(", ");
    return (
      <div class="hang-word" style={style} role="img" aria-label={`The word: ${spoken}`}>
        {letters.map((letter, place) => (
          <span key={place} {...look(place)}>
            {letter}
          </span>
        ))}
      </div>
    );
  }
  return (
    <fieldset class="hang-word" style={style} aria-label="The word">
      {letters.map((letter, place) => (
        <button
          key={place}
          type="button"
          {...look(place)}
          data-number={place + 1}
          aria-label={`Place ${place + 1}: ${letter || "blank"}`}
          aria-pressed={picker.picked.includes(place)}
          onMouseDown={(event) => event.preventDefault()} // leaves Enter free for the game
          disabled={!picker.can(place)}
          onClick={() => picker.onPick(place)}
        >
          {letter}
        </button>
      ))}
    </fieldset>
  );
}
