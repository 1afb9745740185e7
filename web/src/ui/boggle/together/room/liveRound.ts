/** Our side of a round in a room. Each word is kept here until the server is known to have it. */

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { goalsOf } from "../../../../engine/boggle/analysis";
import { type Board, parseBoard } from "../../../../engine/boggle/board";
import { foundIn, judge, play, solutionOf } from "../../../../engine/boggle/game";
import { turned } from "../../../../engine/boggle/paths";
import type { GameRecord } from "../../../../engine/boggle/record";
import {
  type BoggleRoom,
  type FinishedRound,
  finishedGame,
  gameOf,
  type OpenRound,
  withWords,
} from "../../../../engine/boggle/room";
import type { RoomClient, RoomState } from "../../../../network/room";
import { loadGame, saveGame } from "../../../../storage/games";
import type { Lexicon } from "../../../../storage/lexicons";
import { mayShow } from "../../../../storage/settings";
import { plural } from "../../../kit/text";
import { toast } from "../../../kit/toast";
import { type Outcome, wordMeant } from "../../session";

export type Client = RoomClient<BoggleRoom>;
export type State = RoomState<BoggleRoom>;

/** What the seat keeps across a reload: our entries in the latest round. */
const NOTES = v.object({ key: v.string(), words: v.array(v.string()) });

/** A round's game, with the entries that the seat has kept for it. */
function recalled(client: Client, state: State, round: OpenRound | FinishedRound, words: Lexicon) {
  const game = gameOf(state.game, round, state.you, words);
  const { notes } = client;
  const isOurs = v.is(NOTES, notes) && notes.key === game.key;
  return isOurs ? withWords(game, notes.words, game.start) : game;
}

export class LiveRound {
  readonly game: Signal<GameRecord>;
  /** Always false. It exists because the play views, which solo games use too, read it. */
  readonly paused = signal(false);
  private readonly facing: Signal<Board>;
  private readonly date: number;
  private isOpen = true;
  private last = "";

  constructor(
    private readonly client: Client,
    state: State,
    round: OpenRound,
    lexicon: Lexicon,
  ) {
    const game = withWords(recalled(client, state, round, lexicon), round.words, Date.now());
    this.game = signal(game);
    this.facing = signal(parseBoard(game.board));
    this.date = round.date;
    lexicon.prefetch(solutionOf(game));
  }

  get board(): Board {
    return this.facing.value;
  }

  turnBoard(): void {
    this.facing.value = turned(this.board);
  }

  /** The verdict comes from our own copy of the lexicon, so it is instant and works offline. */
  enter(text: string, isTraced = false): Outcome | undefined {
    if (!text || !this.isOpen) return undefined;
    const before = this.game.peek();
    const word = wordMeant(text, this.last, solutionOf(before), isTraced);
    if (!word) return undefined;
    const verdict = judge(before, word);
    const game = play(before, word, Date.now());
    this.last = word;
    this.game.value = game;
    this.client.notes = { key: game.key, words: game.entries.map((entry) => entry.word) };
    if (verdict === "valid") this.send("words", [word]);
    return { word, verdict };
  }

  /** Takes no more words. */
  close(): void {
    this.isOpen = false;
  }

  /** Sends all our words, since a connection may have lost some. After `close`, it hands them in. */
  sendAll(): void {
    this.send(this.isOpen ? "words" : "hand_in", [...foundIn(this.game.peek())]);
  }

  private send(action: string, words: string[]): void {
    this.client.send({ action, date: this.date, words: words.join(" ") });
  }
}

/** Adds the finished rounds that we played to the history, unless they are there already. */
export async function keepResults(client: Client, state: State, lexicon: Lexicon): Promise<void> {
  const games = state.game.results
    .map((round) => finishedGame(recalled(client, state, round, lexicon), round, state.you))
    .filter(({ entries }) => entries.length > 0);
  for (const game of games) {
    if (await loadGame(game.key)) continue;
    await saveGame(game);
    const late = game.entries.filter(({ overtime }) => overtime).length;
    if (late) toast(`You were offline too long to hand in ${plural(late, "word")}. See History.`);
    // The grades may be slow to come, or missing, and a game does without its goals.
    const values = await lexicon.values(state.game.dice).catch(() => undefined);
    const words = solutionOf(game).filter(mayShow);
    if (values) await saveGame({ ...game, goals: goalsOf(words, (word) => values.grade(word)) });
  }
}
