/** "Guess my word": the player thinks of a word, and the computer asks for letters. */

import { useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { wordsIn } from "../../engine/guessing/variants";
import type { Hint } from "../../engine/hangman/guesser";
import { answered, type MyWordGame, newMyWord, undone, wordOf } from "../../engine/hangman/myWord";
import { patternOf } from "../../engine/hangman/pattern";
import { withLetter } from "../../engine/hangman/position";
import { toggled } from "../../engine/lists";
import { newHead } from "../../engine/record";
import { type Language, languageOf } from "../../engine/words/language";
import { deleteGame } from "../../storage/games";
import { slot } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Ending } from "../kit/Ending";
import { Keyboard } from "../kit/Keyboard";
import { useEnter } from "../kit/keys";
import { Pending } from "../kit/Trouble";
import { missesText, plural } from "../kit/text";
import { toast } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { type Save, useGame } from "../kit/useGame";
import { askHint } from "./coach";
import { LengthField, PhraseButton } from "./LengthField";
import { spelling } from "./letters";
import { LivesField } from "./OptionFields";
import { Scene } from "./Scene";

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
    <Scene lives={lives} word={{ pattern }}>
      <div class="hang-panel stack">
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
    </Scene>
  );
}

function Asking({ game, save }: Props) {
  const [places, setPlaces] = useState<number[]>([]);
  const { notes: position, earlier } = game;
  const lives = game.lives - position.missed.length;
  const ask = () => askHint(languageOf(game.language), position, lives);
  const { fresh: hint, error, retry } = useAnswer(ask, position);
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
  const pattern = withLetter(position.pattern, hint?.letter ?? "_", places);
  const picker = {
    can: (place: number) => !!hint && position.pattern[place] === "_",
    picked: places,
    onPick: (place: number) => setPlaces(toggled(places, place)),
  };
  return (
    <Scene lives={lives} missed={position.missed} word={{ pattern, picker }}>
      <div class="hang-panel stack">
        {error ? <Pending error={error} retry={retry} /> : <Question hint={hint} />}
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
    </Scene>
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
  const tell = (told: string) => save({ ...game, told });
  const { word, keys } = spelling(game.notes, typed, setTyped, tell);
  return (
    <Scene lives={0} missed={game.notes.missed} word={word}>
      <div class="prompt">
        <p role="status">
          <strong>I am out of lives</strong>
          <span class="field-hint">What was your word?</span>
        </p>
        <IconButton icon="undo" label="Undo" onClick={() => save(undone(game))} />
        <Button onClick={() => tell("")}>Skip</Button>
      </div>
      <Keyboard {...keys} />
    </Scene>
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
  const word = { pattern: secret ? patternOf(secret, secret) : pattern, tone };
  return (
    <Scene lives={game.lives - missed.length} missed={missed} freed={found} word={word}>
      <Ending
        title={found ? "I got it" : "You win"}
        note={found ? `It took me ${missesText(missed.length)}.` : "That word was too much for me."}
        secret={secret}
        again="Another word"
        onAgain={() => save(null)}
      >
        <IconButton icon="undo" label="Undo" onClick={undo} />
      </Ending>
    </Scene>
  );
}
