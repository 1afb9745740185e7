/** The settings that make a game's ID. They apply to the next game, never to the one being played. */

import { useEffect, useState } from "preact/hooks";
import {
  formatId,
  MINIMUMS,
  parseId,
  type Rules,
  STANDARD_LEXICONS,
  usualMinimum,
} from "../../../engine/boggle/id";
import { ENOUGH_WORDS } from "../../../engine/boggle/seeds";
import { chosenRules } from "../../../state/rules";
import { installedIn, refreshLexicons } from "../../../storage/lexicons";
import { changeSettings, settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { PLAIN_TYPING } from "../../kit/keys";
import { useLexicon } from "../../kit/lexicon";
import { Segmented } from "../../kit/Segmented";
import { Switch } from "../../kit/Switch";
import { setting } from "../../kit/setting";
import { messageOf } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { LexiconChoice } from "../../shell/data/LexiconChoice";
import { navigate } from "../../shell/router";
import { current, NEW_GAME, nextSeed, playableSeed, randomSeed, restore } from "../current";
import { DiceChoice, TimerChoice } from "./choices";
import { TypedBoard } from "./TypedBoard";

const roll = () => (nextSeed.value = { seed: randomSeed(), typed: false });

export function NextGame() {
  const { dice, min } = chosenRules();
  const [isTyping, setTyping] = useState(false);
  const { loading } = useAsync(async () => {
    refreshLexicons();
    const game = (await restore())?.game.peek();
    if ((!game || game.typed) && !nextSeed.value) roll();
  }, []);
  useSeedThatWillBePlayed();

  function change(rules: Partial<Omit<Rules, "language">>) {
    // The current game's seed would give the same letters again.
    if (!nextSeed.value) roll();
    changeSettings(rules);
  }

  /** The minimum follows the dice, unless the player has chosen another. */
  const chooseDice = (next: Rules["dice"]) =>
    change({ dice: next, min: min === usualMinimum(dice) ? usualMinimum(next) : min });

  return (
    <>
      <IdField isReady={!loading} />
      <DiceChoice value={dice} onChange={chooseDice} />
      <Segmented
        label="Shortest word"
        options={MINIMUMS.map((min) => [min, `${min} letters`])}
        value={min}
        onChange={(min) => change({ min })}
      />
      <LexiconChoice onChange={(lexicon) => change({ lexicon })} />
      <TimerChoice allowNone {...setting("seconds")} />
      <Switch
        label="Poor boards"
        hint={`Also roll boards with under ${ENOUGH_WORDS} words.`}
        {...setting("poorBoards")}
      />
      <div class="actions">
        <Button kind="primary" href={NEW_GAME}>
          New game
        </Button>
        <Button onClick={() => setTyping(true)}>Type a board</Button>
      </div>
      {isTyping && <TypedBoard onClose={() => setTyping(false)} />}
    </>
  );
}

/** Moves a random seed past poor boards, as New game would, so that the ID field stays true. */
function useSeedThatWillBePlayed(): void {
  const lexicon = useLexicon(settings.value.lexicon);
  const wish = nextSeed.value;
  useEffect(() => {
    if (!lexicon || !wish || wish.typed) return;
    const seed = playableSeed(wish.seed, lexicon);
    if (seed !== wish.seed) nextSeed.value = { seed, typed: false };
  }, [lexicon, wish, settings.value]);
}

/** The lexicon that an ID's X stands for: the player's own in its language, the chosen one first. */
function ownLexiconFor(id: string): string | undefined {
  const { language } = parseId(id, "own");
  const names = installedIn(language)
    .map(({ name }) => name)
    .filter((name) => ![...STANDARD_LEXICONS, language.code].includes(name));
  return names.find((name) => name === settings.value.lexicon) ?? names[0];
}

function IdField({ isReady }: { isReady: boolean }) {
  const [draft, setDraft] = useState<{ text: string; fault?: string }>();
  const live = current.value?.game.value.id;
  const id = nextSeed.value ? formatId({ ...chosenRules(), seed: nextSeed.value.seed }) : live;
  const isLive = id === live && !nextSeed.value?.typed;

  function edit(text: string) {
    try {
      const { dice, min, lexicon, seed } = parseId(text, ownLexiconFor(text));
      changeSettings({ dice, min, lexicon });
      nextSeed.value = { seed, typed: true };
      setDraft({ text });
    } catch (error) {
      setDraft({ text, fault: messageOf(error) });
    }
  }

  return (
    <div class="stack gap-2">
      <label class="strong" for="game-id">
        Game ID
      </label>
      <div class="line gap-1">
        <input
          id="game-id"
          type="text"
          class="input word"
          value={draft?.text ?? (isReady ? id : "")}
          aria-invalid={draft?.fault !== undefined}
          aria-describedby="game-id-hint"
          {...PLAIN_TYPING}
          onInput={(event) => edit(event.currentTarget.value)}
          onBlur={() => setDraft(undefined)}
          onKeyDown={(event) => event.key === "Enter" && !draft?.fault && navigate(NEW_GAME)}
        />
        <IconButton icon="refresh" label="Another seed" onClick={roll} />
      </div>
      <p id="game-id-hint" class="field-hint" aria-live="polite">
        {draft?.fault ?? (isLive ? "Your current game." : "New game plays this board.")}
      </p>
    </div>
  );
}
