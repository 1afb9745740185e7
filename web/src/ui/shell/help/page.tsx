import { Button } from "../../kit/Button";
import { Figures, Terms } from "../../kit/Figures";
import { Page } from "../../kit/Page";
import "./help.css";

const POINTS = {
  "3–4 letters": "1 pt",
  "5 letters": 2,
  "6 letters": 3,
  "7 letters": 5,
  "8 or more": 11,
};

const PLAYING = {
  "Enter a word":
    "Drag through the tiles and let go, or type it and press Enter. Back up along the path to undo a tile. On a phone, tap just above the board for a keyboard.",
  "Add an ending":
    "One or two letters, or ING, go on the end of your last entry. After BAKE, a tap on S plays BAKES; ED would have played BAKED.",
  Pause: "Tap the timer. It also stops when you leave the game, though not for Score or Define.",
  Overtime: "You can play on after time is up. Those points are counted apart.",
  Heatmap:
    "Hold the score to see where the points are left: the redder the tile, the more. That marks the game as assisted, and so does opening Possible before time is up.",
  "Start again": "Hold the arrow at the top left for a new board.",
  Define: "Swipe sideways anywhere off the board to look a word up, and again to go back.",
  Share:
    "An ID such as N3E0 names the dice, shortest word, lexicon and seed, so it gives everyone the same board. Share adds your name and words, which a friend sees once they have played.",
  Today:
    "The home page has a board, a puzzle, a Wordle and some cards for each day. Play any of them on its day to keep your streak. The arrows lead to earlier days, which do not mend it.",
  "Play together":
    "On the home page: a live room, a game by link, and help for real dice. A word that two players find scores for neither.",
};

const KEYS = {
  Enter: "Play the word (Space too)",
  Esc: "Clear the word, or pause",
  "=": "Score, and back",
  "*": "Heatmap, while held",
  "/": "Turn the board",
  "+": "New game",
  "?": "Define",
};

const TOPICS = {
  "Reading your score": {
    Grades:
      "Words run from D, which everyone knows, to S, which almost nobody does. Each grade holds a fifth of the points on an average board. Words above your goal grade are grey.",
    Goal: "The points on this board in words of your goal grade or easier. With no timer, the points in its everyday words.",
    "Near misses":
      "Words that were a step from one that you played: a suffix (BAKE, BAKING), a subword (SETA, ETA) or an anagram (TEA, ATE). They are underlined in Possible. Potential is your score with them all.",
  },
  "Getting better": {
    "Learn short words first":
      "Most points come from words of three to five common letters. ETA and SETA will earn you more than any long, learned word. The trainer starts with the most valuable words that you would miss.",
    "Wring out each find":
      "Before you move on, add every ending, drop a letter from each end, and shuffle the same tiles. This is the cheapest way to raise a score.",
    "Run it backwards":
      "The reverse of a path is always a path. If a word is an anadrome, such as STOP and POTS, its twin is free.",
    "Work the rich corner":
      "Stay near S, E, T, A and R, and near ready-made endings like ED and ING. Leave J, V, X and Z alone unless a word leaps out.",
    "Think in clusters":
      "Fix a pair such as ST or EA and try every neighbour on it. When a patch runs dry, move at once.",
    "Guess freely": "A wrong word costs only the second that it took.",
    Review:
      "After a game, read the top of Possible. Add what you keep missing to your deck from there or from Stats.",
  },
  "The trainer and the other games": {
    Today:
      "About five minutes of cards that are due, drills of your own misses, and a few new words. In a drill, drag or type a word for each blank. Esc shows the answers, and * gives a hint.",
    Train:
      "Think of every word that uses all of a card’s letters, turn it over, and rate how well you did. A card comes back sooner the harder you found it. Hold the count at the top right for a hint, or tap it to review.",
    Wordle:
      "Find a five-letter word in six guesses. The colours say which letters are in place, and which belong elsewhere.",
    Jotto:
      "You and the computer each hide a five-letter word. A guess learns only how many letters it shares with it. Name the other’s word first.",
    Hangman:
      "Find a word a letter at a time, alone or with a friend. Or think of one for the computer to find. Set words, under Friend, sends your own list as a link, for Hangman or Wordle.",
    "Assist and Review":
      "Assist suggests guesses for a game that you are playing somewhere else. Review sets each turn of a finished Wordle or Jotto beside the best move.",
  },
  "Languages and words": {
    Language:
      "The globe on the home page, and in Settings, sets the language of all four games. A game or a link keeps the language that it began in. A language works offline once you have chosen it.",
    Accents:
      "Type them or leave them out: ÉLÈVE is ELEVE. Spanish keeps Ñ, and Polish and Russian keep all their letters. In German, Ä, Ö, Ü and ß are AE, OE, UE and SS.",
    "English words":
      "Boggle starts on EN, which is the ENABLE list with newer words and British spellings. Settings has the others. The daily board uses ENABLE.",
  },
  "For Scrabble and Bananagrams": {
    "Know the twos":
      "Boggle has no use for two-letter words, but they let you lay one word along another. Look up ?? in Define, and learn them a vowel at a time.",
    "Plan for awkward letters":
      "Learn short homes for J, Q, X and Z, and trade a hopeless rack sooner than feels natural.",
    "Keep the grid open":
      "Long, spreading words leave places to play. In Bananagrams, pull words apart freely to house a hard letter.",
    "Study stems":
      "Six friendly letters such as SATIRE make a seven-letter word with most others, and using a whole rack decides Scrabble games.",
  },
};

export default function Help() {
  const keys = Object.entries(KEYS).map(
    ([key, action]) => [<kbd key={key}>{key}</kbd>, action] as const,
  );
  return (
    <Page title="Help" class="help">
      <section class="stack">
        <h2>How to play Boggle</h2>
        <p>
          Find as many words as you can before time is up. Each letter must touch the one before it,
          sideways or corner to corner, and no tile is used twice in a word. Qu counts as two
          letters.
        </p>
        <div class="card">
          <Figures items={Object.entries(POINTS)} />
        </div>
        <Terms class="help-tips stack" items={Object.entries(PLAYING)} />
      </section>
      <section class="stack">
        <h2>Keys</h2>
        <Terms class="keys stack gap-2" items={keys} />
      </section>
      {Object.entries(TOPICS).map(([title, tips]) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          <Terms class="help-tips stack" items={Object.entries(tips)} />
        </section>
      ))}
      <Button kind="quiet" icon="book" href="licences.txt">
        Software licences
      </Button>
    </Page>
  );
}
