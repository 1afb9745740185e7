import { LONGEST_NAME } from "../../../../engine/boggle/results";
import {
  addPlayer,
  formerName,
  named,
  removePlayer,
  renamed,
} from "../../../../engine/boggle/table";
import { Button, IconButton } from "../../../kit/Button";
import { PLAIN_TYPING } from "../../../kit/keys";
import type { TableProps } from "./SandTimer";

const MOST_LISTS = 16;

/** A name and a list of words for each player. One with no words is not in the results. */
export function Lists({ table, onChange }: TableProps) {
  const boxes = named(table.lists).map(({ player, ...list }, place) => {
    const edit = (changes: Partial<typeof list>) =>
      onChange({ lists: table.lists.with(place, { ...list, ...changes }) });
    const remove = () => onChange({ lists: removePlayer(table, place) }, `Removed ${player}`);
    const former = formerName(table, place);
    const rename = (former: string) =>
      onChange({ earlier: renamed(table, former, player) }, `${former} is now ${player}`);
    return (
      <div key={list.number} class="stack gap-1">
        <div class="line gap-1">
          <input
            type="text"
            class="input"
            aria-label={`Name of player ${list.number}`}
            placeholder={player}
            maxLength={LONGEST_NAME}
            value={list.name}
            onInput={(event) => edit({ name: event.currentTarget.value })}
          />
          <IconButton icon="close" label={`Remove ${player}`} onClick={remove} />
        </div>
        {former && (
          <Button onClick={() => rename(former)}>Same player: keep {former}’s total</Button>
        )}
        <textarea
          class="input word"
          rows={3}
          aria-label={`${player}’s words`}
          placeholder="Their words, with spaces between"
          value={list.text}
          {...PLAIN_TYPING}
          onInput={(event) => edit({ text: event.currentTarget.value })}
        />
      </div>
    );
  });
  return (
    <section class="card stack table-lists gap-4" aria-label="Players’ lists">
      {boxes}
      {boxes.length < MOST_LISTS && (
        <Button kind="quiet" icon="add" onClick={() => onChange({ lists: addPlayer(table) })}>
          Add a player
        </Button>
      )}
    </section>
  );
}
