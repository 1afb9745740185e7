/** Chooses new cards: those whose words are worth most, times the chance of missing them. */

import { alphagram } from "../words/lookup";
import type { LoggedRating } from "./card";
import type { Deck } from "./deck";
import { stepTo } from "./habits";
import { type History, replay, seenAnswer } from "./history";
import { Knowledge, type SeenGame } from "./knowledge";
import { type DrillKind, drillsIn, lettersOf } from "./question";
import { type Syllabus, wordsOfCard } from "./syllabus";

type CardKind = DrillKind | "jumble";

/** A card that could be made. A drill will take only the best few of its words. */
interface PossibleCard {
  kind: CardKind;
  /** A jumble's letters, or a drill's cue. */
  cue: string;
  words: { word: string; letters: string; points: number }[];
  /** The expected points of all its words. It cannot be worth more. */
  points: number;
}

/** New words come from this many of the most valuable groups that are not yet in the deck. */
const GROUPS = 2000;
const WORDS_PER_DRILL = 4;
/** A drill of new words leaves out a word that is more likely than this to be known. */
const LIKELY = 0.8;
const RECENT_GAMES = 20;
/** The misses of a game with less effort than this say too little to be drilled unasked. */
const LEAST_EFFORT = 0.1;

export class Coach {
  private knowledge: Knowledge;
  private missed: PossibleCard[] = [];
  private unlearnt: PossibleCard[] = [];

  constructor(readonly syllabus: Syllabus) {
    this.knowledge = new Knowledge((word) => syllabus.values.grade(word));
  }

  /** Starts afresh from the player's history and deck. This is the slow part. */
  study(history: History, deck: Deck): void {
    this.knowledge = new Knowledge((word) => this.syllabus.values.grade(word));
    Array.from(replay(history, this.knowledge));
    const games = history.games.filter((game) => this.knowledge.effort(game) >= LEAST_EFFORT);
    this.missed = this.missesIn(games.slice(-RECENT_GAMES));
    this.unlearnt = this.wordsOutside(deck);
  }

  /** Learns from a rating, and returns a function that takes it back. */
  learnFrom(logged: LoggedRating): () => void {
    if (logged.repeat) return () => undefined;
    return this.knowledge.addAnswer(seenAnswer(this.syllabus, logged));
  }

  /** The letters of the card, of one of these kinds, that teaches the most unknown points. */
  newCard(kinds: CardKind[], deck: Deck, now: number): string | undefined {
    const choose = () =>
      best(
        this.unlearnt.filter(({ kind }) => kinds.includes(kind)),
        deck,
        ({ word, letters }, kind) => {
          if (deck.isDrilled(word) || deck.has(letters)) return 0;
          const chance = this.knowledge.chance(word, now);
          return kind !== "jumble" && chance > LIKELY ? 0 : 1 - chance;
        },
      );
    const chosen = choose();
    if (chosen || !kinds.includes("jumble")) return chosen;
    this.unlearnt = this.wordsOutside(deck);
    return choose();
  }

  /** The letters of the drill, of one of these kinds, for the costliest misses in recent games. */
  missedDrill(kinds: readonly CardKind[], deck: Deck, now: number): string | undefined {
    const cards = this.missed.filter(({ kind }) => kinds.includes(kind));
    return this.bestMiss(cards, deck, now);
  }

  /** The same for one game, however little was found in it. */
  drillFor(game: SeenGame, deck: Deck, now: number): string | undefined {
    return this.bestMiss(this.missesIn([game]), deck, now);
  }

  private bestMiss(cards: PossibleCard[], deck: Deck, now: number): string | undefined {
    return best(cards, deck, ({ word }) =>
      deck.isDrilled(word) ? 0 : this.knowledge.missChance(word, now),
    );
  }

  private missesIn(games: SeenGame[]): PossibleCard[] {
    return this.cardsFor(
      games.flatMap(({ found, missed }) =>
        missed.map((word) => ({ word, kind: "find", cue: word, ...stepTo(word, found) })),
      ),
    );
  }

  /** Each word could be taught in its jumble, or as a hook on a word one letter shorter. */
  private wordsOutside(deck: Deck): PossibleCard[] {
    const { graph, order, min, mayShow } = this.syllabus;
    const kinds = drillsIn(graph.language);
    const options: WordOnCard[] = [];
    for (let rank = 0, groups = 0; rank < order.length && groups < GROUPS; rank++) {
      const first = graph.wordAt(order[rank] as number);
      const letters = alphagram(first);
      if (letters.length < min || deck.has(letters)) continue;
      groups++;
      for (const word of wordsOfCard(this.syllabus, letters)) {
        options.push({ word, kind: "jumble", cue: letters });
        for (const cue of [word.slice(1), word.slice(0, -1)]) {
          const kind = cue.length === 2 ? "twos" : "hooks";
          if (kinds.includes(kind) && graph.has(cue) && mayShow(cue))
            options.push({ word, kind, cue });
        }
      }
    }
    return this.cardsFor(options);
  }

  /** Gathers the words that share a card, and puts the cards that could be worth most first. */
  private cardsFor(options: WordOnCard[]): PossibleCard[] {
    const cards = new Map<string, PossibleCard>();
    for (const { word, kind, cue } of options) {
      const card = cards.get(`${kind} ${cue}`) ?? { kind, cue, words: [], points: 0 };
      if (card.words.some((other) => other.word === word)) continue;
      const points = this.syllabus.values.expectedPoints(word);
      card.words.push({ word, letters: alphagram(word), points });
      card.points += points;
      cards.set(`${kind} ${cue}`, card);
    }
    return [...cards.values()].sort((one, other) => other.points - one.points);
  }
}

/** A word, and a card that could teach it. */
type WordOnCard = Pick<PossibleCard, "kind" | "cue"> & { word: string };

/** The letters of the card with the most points to gain. `share` is of a word's points. */
function best(
  cards: PossibleCard[],
  deck: Deck,
  share: (word: PossibleCard["words"][number], kind: CardKind) => number,
): string | undefined {
  let chosen: { letters: string; gain: number } | undefined;
  for (const { kind, cue, words, points } of cards) {
    if (chosen && points <= chosen.gain) break;
    const gains = words
      .map((each) => ({ word: each.word, gain: each.points * share(each, kind) }))
      .filter(({ gain }) => gain > 0)
      .sort((one, other) => other.gain - one.gain)
      .slice(0, kind === "jumble" ? undefined : WORDS_PER_DRILL);
    const gain = gains.reduce((sum, each) => sum + each.gain, 0);
    // A jumble with nothing to gain is still dealt in the end, so that a deck can be completed.
    if (chosen ? gain <= chosen.gain : gain === 0 && kind !== "jumble") continue;
    const others = gains.map(({ word }) => word).filter((word) => word !== cue);
    const letters = kind === "jumble" ? cue : lettersOf({ kind, cue, words: others });
    if (!deck.has(letters)) chosen = { letters, gain };
  }
  return chosen?.letters;
}
