/** Our side of a round in a room. Its record has each word before the server does. */

import { foundIn, withWords } from "../engine/boggle/game";
import type { BoggleGame } from "../engine/boggle/record";
import {
  type BoggleRoom,
  finishedGame,
  gameOf,
  keyOf,
  type OpenRound,
} from "../engine/boggle/room";
import type { RoomClient, RoomState } from "../network/room";
import { amendGame, loadBoggleGame } from "../storage/games";
import type { Lexicon } from "../storage/lexicons";
import { type Entered, fillInGoals, Playing } from "./playing";

/** Our connection to a Boggle room, what it last told us, and the room's lexicon. */
export interface InRoom {
  client: RoomClient<BoggleRoom>;
  state: RoomState<BoggleRoom>;
  lexicon: Lexicon;
}

export class LiveRound extends Playing {
  protected takesWords = true;

  private constructor(
    game: BoggleGame,
    private readonly client: InRoom["client"],
    private readonly date: number,
  ) {
    super(game);
    if (game.entries.length > 0) this.change();
    this.loadExtras();
  }

  /** The round with the words that are stored here, and any that only the server has. */
  static async open({ client, state, lexicon }: InRoom, round: OpenRound) {
    const game = (await loadBoggleGame(keyOf(round, state.you))) ?? gameOf(state, round, lexicon);
    return new LiveRound(withWords(game, round.words, Date.now()), client, round.date);
  }

  protected snapshot(): BoggleGame {
    return this.game.peek();
  }

  /** The verdict comes from our own copy of the lexicon, so it is instant and works offline. */
  override enter(text: string, isTraced = false): Entered | undefined {
    const outcome = super.enter(text, isTraced);
    if (outcome?.verdict === "valid") this.send("words", [outcome.word]);
    return outcome;
  }

  /** Takes no more words. */
  close(): void {
    this.takesWords = false;
  }

  /** Sends all our words, since a connection may have lost some. After `close`, it hands them in. */
  sendAll(): void {
    this.send(this.takesWords ? "words" : "hand_in", [...foundIn(this.game.peek())]);
  }

  private send(action: string, words: string[]): void {
    this.client.send({ action, date: this.date, words: words.join(" ") });
  }
}

/** Adds the server's results to our records. Returns how many of our words had come too late. */
export async function keepResults({ state, lexicon }: InRoom): Promise<number> {
  let late = 0;
  for (const round of state.game.results) {
    const stored = await loadBoggleGame(keyOf(round, state.you));
    const own = round.players.find(({ id }) => id === state.you);
    if (stored ? stored.room?.isJudged : !own?.words.length) continue;
    const judged = gameOf(state, round, lexicon);
    const game = finishedGame({ ...judged, ...stored, room: judged.room }, round, state.you);
    await amendGame(game);
    fillInGoals(game);
    late += game.entries.filter(({ overtime }) => overtime).length;
  }
  return late;
}
