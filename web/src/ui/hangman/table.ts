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
import { newTicket } from "../../storage/webStorage";
import { toast } from "../kit/toast";

/** A place at a game on the server. It outlives its view, so a look at another mode costs nothing. */
export class Table {
  readonly match = signal<Match | undefined>(undefined);
  private line?: Line;
  /** Letters typed before the server had answered the last. */
  private waiting: string[] = [];

  /** With the ticket of a game that was left unfinished, the server carries that one on. */
  playAlone({ lives, evil }: Options, ticket = newTicket()): void {
    this.open({ action: "create_game", game_type: "local", lives, evil, ticket });
  }

  invite({ lives, evil }: Options): void {
    this.open({ action: "create_game", game_type: "remote", lives, evil }, "a");
  }

  join(invitation: string): void {
    this.open({ action: "join_game", game_id: invitation }, "b");
  }

  guessLetter(letter: string): void {
    const match = this.match.value;
    if (match?.sent && !match.seat) this.waiting.push(letter);
    else if (!match?.round?.guesses.includes(letter))
      this.guess(letter, { action: "guess_letter", letter });
  }

  guessWord(word: string): void {
    this.guess(word, { action: "guess_word", word });
  }

  rematch(): void {
    this.line?.send({ action: "new_game" });
  }

  leave(): void {
    this.line?.close();
    this.match.value = undefined;
  }

  private open(opening: Action, seat?: Seat): void {
    this.line?.close();
    this.waiting = [];
    this.match.value = { state: "connecting", seat };
    this.line = connect(
      opening,
      (frame) => this.hear(frame),
      () => this.change({ state: "disconnected", sent: undefined }),
    );
  }

  private guess(sent: string, action: Action): void {
    const match = this.match.value;
    if (!match || match.sent || !isMyTurn(match)) return;
    this.change({ sent });
    this.line?.send(action);
  }

  private hear(frame: Frame): void {
    const before = this.match.value as Match;
    const { round, seat } = this.change(follow(before, frame, Date.now()));
    if (round && round !== before.round && isOver(round)) recordRound(round, seat);
    const ended = before.round;
    if (seat && ended && isOver(ended) && round !== ended)
      toast(`Rematch. The last word was ${ended.pattern}.`);
    for (const letter of this.waiting.splice(0)) this.guessLetter(letter);
  }

  private change(changes: Partial<Match>): Match {
    this.match.value = { ...(this.match.value as Match), ...changes };
    return this.match.value;
  }
}
