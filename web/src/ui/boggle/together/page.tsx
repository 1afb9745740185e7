/** The ways to play with other people, and the boards that are worth sharing. */

import { Icon, type IconName } from "../../kit/Icon";
import { Page } from "../../kit/Page";
import { BY_LINK, DAILY, FIND_ALL } from "../current";
import { openRoom, ROOM, TABLE } from "./addresses";
import "./together.css";

export default function Together() {
  const room = openRoom();
  return (
    <Page title="Play together" class="together">
      <p class="muted">A word that two players find scores for neither.</p>
      <nav class="games" aria-label="With friends">
        {room && (
          <Way icon="play" href={room.address} name={`Back to room ${room.code}`}>
            Your seat is kept
          </Way>
        )}
        <Way icon="people" href={ROOM} name="Live room">
          Host one, or join
        </Way>
        <Way icon="share" href={BY_LINK} name="By link">
          Play, then tap Share
        </Way>
        <Way icon="pencil" href={TABLE} name="Round a table">
          For real dice
        </Way>
      </nav>
      <nav class="games" aria-labelledby="boards">
        <h2 id="boards" class="caption">
          Boards to share
        </h2>
        <Way icon="flag" href={DAILY} name="Daily board">
          The same for everyone
        </Way>
        <Way icon="search" href={FIND_ALL} name="Find them all">
          No time limit
        </Way>
      </nav>
    </Page>
  );
}

function Way(props: { icon: IconName; href: string; name: string; children: string }) {
  return (
    <a href={props.href}>
      <span class="emblem emblem-together">
        <Icon name={props.icon} />
      </span>
      <span>
        <b>{props.name}</b> <span class="field-hint">{props.children}</span>
      </span>
      <Icon name="forward" />
    </a>
  );
}
