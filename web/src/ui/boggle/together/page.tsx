/** The ways to play with other people, and a board that is worth sharing. */

import { LinkRow } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import { BY_LINK, FIND_ALL } from "../current";
import { openRoom, ROOM, TABLE } from "./addresses";

export default function Together() {
  const room = openRoom();
  return (
    <Page title="Play together">
      <p class="muted">A word that two players find scores for neither.</p>
      <nav class="link-rows stack gap-2" aria-label="With friends">
        {room && (
          <LinkRow icon="play" href={room.address} name={`Back to room ${room.code}`}>
            Your seat is kept
          </LinkRow>
        )}
        <LinkRow icon="people" href={ROOM} name="Live room">
          Host one, or join
        </LinkRow>
        <LinkRow icon="share" href={BY_LINK} name="By link">
          Play, then tap Share
        </LinkRow>
        <LinkRow icon="pencil" href={TABLE} name="Round a table">
          For real dice
        </LinkRow>
        <LinkRow icon="book" href="#/setwords/hangman?from=together" name="Set words">
          For Hangman or Wordle
        </LinkRow>
      </nav>
      <nav class="link-rows stack gap-2" aria-labelledby="boards">
        <h2 id="boards" class="caption">
          A board to share
        </h2>
        <LinkRow icon="search" href={FIND_ALL} name="Find them all">
          No time limit
        </LinkRow>
      </nav>
    </Page>
  );
}
