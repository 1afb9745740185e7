import { LONGEST_NAME } from "../../../../engine/boggle/results";
import { addPlayer, named, type TableGame } from "../../../../engine/boggle/table";
import { Button, IconButton } from "../../../kit/Button";
import { PLAIN_TYPING } from "../../../kit/keys";

const MOST_LISTS = 16;

interface Props {
  table: TableGame;
  onChange: (lists: TableGame["lists"]) => void;
  onRemove: (place: number, player: string) => void;
}

/** A name and a list of words for each player. One that is left blank is not in the results. */
export function Lists({ table, onChange, onRemove }: Props) {
  const { lists } = table;
  return (
    <section class="card stack table-lists gap-4" aria-label="Players’ lists">
      {named(lists).map(({ player, ...list }, place) => (
        <div key={list.number} class="stack gap-1">
          <div class="line gap-1">
            <input
              type="text"
              class="input"
              aria-label={`Name of player ${list.number}`}
              placeholder={player}
              maxLength={LONGEST_NAME}
              value={list.name}
              onInput={({ currentTarget: { value } }) =>
                onChange(lists.with(place, { ...list, name: value }))
              }
            />
            <IconButton
              icon="close"
              label={`Remove ${player}`}
              onClick={() => onRemove(place, player)}
            />
          </div>
          <textarea
            class="input word"
            rows={3}
            aria-label={`${player}’s words`}
            placeholder="Their words, with spaces between"
            value={list.text}
            {...PLAIN_TYPING}
            onInput={({ currentTarget: { value } }) =>
              onChange(lists.with(place, { ...list, text: value }))
            }
          />
        </div>
      ))}
      {lists.length < MOST_LISTS && (
        <Button kind="quiet" icon="add" onClick={() => onChange(addPlayer(table))}>
          Add a player
        </Button>
      )}
    </section>
  );
}
