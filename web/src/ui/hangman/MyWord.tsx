/** "Guess my word": the player thinks of a word, and the computer asks for letters. */

import { useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { wordsIn } from "../../engine/guessing/variants";
import type { Hint } from "../../engine/hangman/guesser";
import { answered, type MyWordGame, newMyWord, undone, wordOf } from "../../engine/hangman/myWord";
import { withLetter } from "../../engine/hangman/notes";
import { patternOf, secretOf } from "../../engine/hangman/pattern";
import { toggled } from "../../engine/lists";
import { newHead } from "../../engine/record";
import { type Language, languageOf } from "../../engine/words/language";
import { deleteGame } from "../../storage/games";
import { slot } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Ending } from "../kit/Ending";
import { useEnter } from "../kit/keys";
import { Trouble } from "../kit/Trouble";
import { missesText, plural } from "../kit/text";
import { toast } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { type Save, useGame } from "../kit/useGame";
import { askHint } from "./coach";
import { LengthField, PhraseButton } from "./LengthField";
import { DraftKeyboard, DraftSlots } from "./letters";
import { LivesField } from "./OptionFields";
import { Scene } from "./Scene";
import { Slots } from "./Slots";

interface Props {
  game: MyWordGame;
  save: Save<MyWordGame>;
}

export function MyWord({ language }: { language: Language }) {
  const fits = (record: WordGame): record is MyWordGame =>
    "earlier" in record && languageOf(record.language) === language;
  const [game, save] = useGame("hangman", fits);
  if (game === undefined) return null;
  if (!game) return <Setup onStart={(begun) => save({ ...begun, ...wordsIn(language) })} />;
  if (wordOf(game) !== undefined) return <Finished game={game} save={save} />;
  if (game.notes.missed.length >= game.lives) return <Stumped game={game} save={save} />;
  return <Asking game={game} save={save} />;
}

function Setup({ onStart }: { onStart: (game: MyWordGame) => void }) {
  const [next, setNext] = slot("hangman/mine");
  const { pattern, lives } = next;
  const begin = () => onStart(newMyWord(pattern, lives, Date.now()));
  const reshape = (pattern: string) => setNext({ ...next, pattern });
  useEnter(begin);
  return (
    <>
      <Scene lives={lives} missed="">
        <Slots pattern={pattern} />
      </Scene>
      <div class="guess-dock hang-dock hang-panel">
        <h2>Think of a word. I will guess it.</h2>
        <div class="line">
          <LengthField pattern={pattern} onChange={reshape} />
          <PhraseButton onChange={reshape} />
        </div>
        <LivesField
          label="The computer’s lives"
          value={lives}
          onChange={(lives) => setNext({ ...next, lives })}
        />
        <Button kind="primary" onClick={begin}>
          I have one
        </Button>
      </div>
    </>
  );
}

function Asking({ game, save }: Props) {
  const [places, setPlaces] = useState<number[]>([]);
  const { notes, earlier } = game;
  const lives = game.lives - notes.missed.length;
  const {
    fresh: hint,
    error,
    retry,
  } = useAnswer(() => askHint(languageOf(game.language), notes, lives), notes);
  const move = (next: MyWordGame | null) => {
    setPlaces([]);
    save(next);
  };
  const answer = (letter: string) => move(answered(game, letter, places));
  const startAgain = () => {
    move(null);
    toast("Started again", { label: "Undo", run: () => save(game) });
  };
  useEnter(hint && (() => answer(hint.letter)));
  const picker = {
    can: (place: number) => !!hint && notes.pattern[place] === "_",
    picked: places,
    onPick: (place: number) => setPlaces(toggled(places, place)),
  };
  return (
    <>
      <Scene lives={lives} missed={notes.missed}>
        <Slots pattern={withLetter(notes.pattern, hint?.letter ?? "_", places)} picker={picker} />
      </Scene>
      <div class="guess-dock hang-dock hang-panel">
        {error ? <Trouble error={error} onRetry={retry} /> : <Question hint={hint} />}
        <div class="actions">
          <IconButton
            icon="undo"
            label="Undo"
            disabled={!earlier.length}
            onClick={() => move(undone(game))}
          />
          <Button
            kind={places.length ? "primary" : undefined}
            aria-disabled={!hint}
            onClick={() => hint && answer(hint.letter)}
          >
            {places.length
              ? `Yes, in ${plural(places.length, "place")}`
              : `No ${hint?.letter ?? ""}`}
          </Button>
          <IconButton icon="refresh" label="Start again" onClick={startAgain} />
        </div>
      </div>
    </>
  );
}

function Question({ hint }: { hint?: Hint }) {
  return (
    <div class="hang-question stack gap-1 centred" role="status">
      <h2 class="title line centred">
        {hint ? "Does it have " : "Thinking… "}
        <span class="hang-letter die glyph" key={hint?.letter}>
          {hint?.letter}
        </span>
        {hint && " ?"}
      </h2>
      <p>{hint && "If so, tap each of its places."}</p>
      <p class="guess-status">{hint && thoughts(hint)}</p>
    </div>
  );
}

function thoughts({ words }: Hint): string {
  if (words.length > 1) return `${words.length} words to go.`;
  const { remaining = 0, candidates = [] } = words[0] ?? {};
  if (remaining === 0) return "No word I know fits, so I go by spelling.";
  if (remaining === 1 && candidates[0]) return `I think it is ${candidates[0]}.`;
  return `${plural(remaining, "word")} that I know still fit${remaining === 1 ? "s" : ""}.`;
}

function Stumped({ game, save }: Props) {
  const [typed, setTyped] = useState("");
  const tell = (spelled: string) => save({ ...game, told: secretOf(spelled) });
  return (
    <>
      <Scene lives={0} missed={game.notes.missed}>
        <DraftSlots notes={game.notes} typed={typed} />
      </Scene>
      <div class="guess-dock hang-dock">
        <div class="prompt">
          <p role="status">
            <strong>I am out of lives</strong>
            <span class="field-hint">What was your word?</span>
          </p>
          <IconButton icon="undo" label="Undo" onClick={() => save(undone(game))} />
          <Button onClick={() => tell("")}>Skip</Button>
        </div>
        <DraftKeyboard
          language={languageOf(game.language)}
          notes={game.notes}
          typed={typed}
          onType={setTyped}
          onWord={tell}
        />
      </div>
    </>
  );
}

function Finished({ game, save }: Props) {
  const { pattern, missed } = game.notes;
  const found = game.told === undefined;
  const secret = wordOf(game);
  const tone = (place: number) =>
    found ? "won" : secret && pattern[place] === "_" ? "unfound" : undefined;
  // A game's first ending stands when copies merge, so the game goes on in a new record.
  const undo = () => {
    const { told: _, ...untold } = found ? undone(game) : game;
    deleteGame(game);
    save({ ...untold, ...newHead("hangman", game.start) });
  };
  return (
    <>
      <Scene lives={game.lives - missed.length} missed={missed} freed={found}>
        <Slots pattern={secret ? patternOf(secret, secret) : pattern} tone={tone} />
      </Scene>
      <div class="guess-dock hang-dock">
        <Ending
          title={found ? "I got it" : "You win"}
          note={
            found ? `It took me ${missesText(missed.length)}.` : "That word was too much for me."
          }
          secret={secret}
          again="Another word"
          language={languageOf(game.language)}
          onAgain={() => save(null)}
        >
          <IconButton icon="undo" label="Undo" onClick={undo} />
        </Ending>
      </div>
    </>
  );
}
