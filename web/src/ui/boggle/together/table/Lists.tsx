import { LONGEST_NAME } from "../../../../engine/boggle/results";
import { BLANK_LIST, nameAt, type TableGame } from "../../../../engine/boggle/table";
import { Button } from "../../../kit/Button";
import { PLAIN_TYPING } from "../../../kit/keys";

const MOST_LISTS = 16;

interface Props {
  lists: TableGame["lists"];
  onChange: (lists: TableGame["lists"]) => void;
}

/** A name and a list of words for each player. One that is left blank is not in the results. */
export function Lists({ lists, onChange }: Props) {
  return (
    <section class="card stack table-lists gap-4" aria-label="Players’ lists">
      {lists.map((list, place) => {
        const edit = (changes: Partial<typeof list>) =>
          onChange(lists.with(place, { ...list, ...changes }));
        return (
          <div key={place} class="stack gap-1">
            <input
              type="text"
              class="input"
              aria-label={`Name of player ${place + 1}`}
              placeholder={`Player ${place + 1}`}
              maxLength={LONGEST_NAME}
              value={list.name}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
            <textarea
              class="input word"
              rows={3}
              aria-label={`${nameAt(place, lists)}’s words`}
              placeholder="Their words, with spaces between"
              value={list.text}
              {...PLAIN_TYPING}
              onInput={(event) => edit({ text: event.currentTarget.value })}
            />
          </div>
        );
      })}
      {lists.length < MOST_LISTS && (
        <Button kind="quiet" icon="add" onClick={() => onChange([...lists, BLANK_LIST])}>
          Add a player
        </Button>
      )}
    </section>
  );
}
