/** The settings that make a game's ID. They apply to the next game, never to the one being played. */

import { useState } from "preact/hooks";
import { formatSeconds } from "../../../engine/boggle/clock";
import { rulesOf } from "../../../engine/boggle/game";
import {
  type Dice,
  formatId,
  MINIMUMS,
  parseId,
  type Rules,
  STANDARD_LEXICONS,
  usualMinimum,
} from "../../../engine/boggle/id";
import { installed, refreshLexicons } from "../../../storage/lexicons";
import { changeSettings, settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { PLAIN_TYPING } from "../../kit/keys";
import { Segmented } from "../../kit/Segmented";
import { Sheet } from "../../kit/Sheet";
import { messageOf } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { InstallLexicon } from "../../shell/data/InstallLexicon";
import { navigate } from "../../shell/router";
import { current, NEW_GAME, nextSeed, randomSeed, restore } from "../current";
import { TypedBoard } from "./TypedBoard";

const DICE_NAMES: [Dice, string][] = [
  ["new", "New"],
  ["old", "Old"],
  ["big", "Big 5×5"],
];

const TIMERS = [60, 120, 180, 300, 0];

const isInstalled = (name: string) => installed.value.some((lexicon) => lexicon.name === name);

const roll = () => (nextSeed.value = { seed: randomSeed(), typed: false });

/** The seed in the ID field: the one chosen for the next game, or else the current game's. */
const shownSeed = () =>
  nextSeed.value?.seed ?? (current.value ? rulesOf(current.value.game.peek()).seed : 0);

export function NextGame() {
  const { dice, min, lexicon, seconds } = settings.value;
  const [wanted, setWanted] = useState<string>();
  const [isTyping, setTyping] = useState(false);
  const { loading } = useAsync(async () => {
    refreshLexicons();
    const game = (await restore())?.game.peek();
    if ((!game || game.typed) && !nextSeed.value) roll();
  }, []);
  const names = new Set([
    ...STANDARD_LEXICONS,
    ...installed.value.map(({ name }) => name),
    lexicon,
  ]);

  function change(rules: Partial<Rules>) {
    nextSeed.value ??= { seed: shownSeed(), typed: false };
    changeSettings(rules);
  }

  function settleOn(name: string) {
    change({ lexicon: name });
    setWanted(undefined);
  }

  const chooseLexicon = (name: string) => (isInstalled(name) ? settleOn(name) : setWanted(name));
  return (
    <section class="stack">
      <h2 class="caption">Next game</h2>
      <div class="card stack">
        <IdField isReady={!loading} />
        <Segmented
          label="Dice"
          options={DICE_NAMES}
          value={dice}
          onChange={(dice) => change({ dice, min: usualMinimum(dice) })}
        />
        <Segmented
          label="Shortest word"
          options={MINIMUMS.map((min) => [min, `${min} letters`])}
          value={min}
          onChange={(min) => change({ min })}
        />
        <Segmented
          label="Lexicon"
          options={[...names].map((name) => [name, name.toUpperCase()])}
          value={wanted ?? lexicon}
          onChange={chooseLexicon}
        />
        <Segmented
          label="Timer"
          options={TIMERS.map((seconds) => [seconds, seconds ? formatSeconds(seconds) : "None"])}
          value={seconds}
          onChange={(seconds) => changeSettings({ seconds })}
        />
        <div class="row starts">
          <Button kind="primary" href={NEW_GAME}>
            New game
          </Button>
          <Button onClick={() => setTyping(true)}>Type a board</Button>
        </div>
      </div>
      {wanted && (
        <Sheet title="Lexicon" onClose={() => setWanted(undefined)}>
          <InstallLexicon
            name={wanted}
            onInstalled={() => settleOn(wanted)}
            onDecline={() => settleOn("enable")}
          />
        </Sheet>
      )}
      {isTyping && <TypedBoard onClose={() => setTyping(false)} />}
    </section>
  );
}

function IdField({ isReady }: { isReady: boolean }) {
  const [draft, setDraft] = useState<{ text: string; fault?: string }>();
  const live = current.value?.game.value.id;
  const id = nextSeed.value || !live ? formatId({ ...settings.value, seed: shownSeed() }) : live;
  const isLive = id === live && !nextSeed.value?.typed;

  function edit(text: string) {
    try {
      const names = [settings.value.lexicon, ...installed.value.map(({ name }) => name)];
      const own = names.find((name) => !STANDARD_LEXICONS.includes(name));
      const { seed, ...rules } = parseId(text, own);
      changeSettings(rules);
      nextSeed.value = { seed, typed: true };
      setDraft({ text });
    } catch (error) {
      setDraft({ text, fault: messageOf(error) });
    }
  }

  return (
    <div>
      <label class="field-label" for="game-id">
        Game ID
      </label>
      <div class="id-field">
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
