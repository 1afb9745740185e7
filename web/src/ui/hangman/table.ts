import { signal } from "@preact/signals";
import {
  type Frame,
  follow,
  isMyTurn,
  isOver,
  type Match,
  type Options,
  type Seat,
} from "../../engine/hangman/match";
import { type Action, connect, type Line } from "../../network/socket";
import { recordRound } from "../../storage/results";
import { toast } from "../kit/toast";

/** A place at a game on the server. It outlives its view, so a look at another mode costs nothing. */
export class Table {
  readonly match = signal<Match | undefined>(undefined);
  private line?: Line;

  invite({ lives, evil }: Options): void {
    this.open({ action: "create_game", game_type: "remote", lives, evil }, "a");
  }

  join(invitation: string): void {
    this.open({ action: "join_game", game_id: invitation }, "b");
  }

  /** Sends a letter or a word, if it is this player's turn and the last guess has been answered. */
  guess(sent: string): void {
    const match = this.match.value;
    if (!match || match.sent || !isMyTurn(match)) return;
    this.change({ sent });
    this.line?.send(
      sent.length === 1
        ? { action: "guess_letter", letter: sent }
        : { action: "guess_word", word: sent },
    );
  }

  rematch(): void {
    this.line?.send({ action: "new_game" });
  }

  leave(): void {
    this.line?.close();
    this.match.value = undefined;
  }

  private open(opening: Action, seat: Seat): void {
    this.line?.close();
    this.match.value = { state: "connecting", seat };
    this.line = connect(
      opening,
      (frame) => this.hear(frame),
      () => this.change({ state: "disconnected", sent: undefined }),
    );
  }

  private hear(frame: Frame): void {
    const before = this.match.value as Match;
    const { round, seat } = this.change(follow(before, frame, Date.now()));
    if (round && round !== before.round && isOver(round)) recordRound(round, seat);
    const ended = before.round;
    if (ended && isOver(ended) && round !== ended)
      toast(`Rematch. The last word was ${ended.pattern}.`);
  }

  private change(changes: Partial<Match>): Match {
    this.match.value = { ...(this.match.value as Match), ...changes };
    return this.match.value;
  }
}
