import { GRADES } from "../../../engine/grades";
import { DISPLAYS, type Settings, THEMES } from "../../../engine/settings";
import { storageTrouble } from "../../../storage/database";
import { changeSettings, settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Page } from "../../kit/Page";
import { Segmented } from "../../kit/Segmented";
import { Switch } from "../../kit/Switch";
import { DataSettings } from "../../shell/data/DataSettings";
import { NameField } from "../NameField";
import { NextGame } from "./NextGame";
import "./settings.css";

const DISPLAY_HINTS: Record<Settings["display"], string> = {
  hide: "As at a table: no verdicts and no score until you ask.",
  show: "Each word’s verdict and meaning, and your score.",
  full: "Also your near misses and goal, as you play.",
};

// Safari cannot vibrate. Firefox and desktop browsers may have the function, but it does nothing.
const CAN_VIBRATE =
  "vibrate" in navigator &&
  matchMedia("(pointer: coarse)").matches &&
  !navigator.userAgent.includes("Firefox");

type Flag = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const named = <Name extends string>(names: readonly Name[]) =>
  names.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1)] as const);

export default function SettingsPage() {
  const { grade, display, theme } = settings.value;
  const train = (
    <Button kind="quiet" href="#/train">
      Train
    </Button>
  );
  return (
    <Page title="Settings" class="settings" actions={train}>
      <NextGame />
      <section class="stack gap-2">
        <h2 class="caption">Play</h2>
        <div class="card stack gap-4">
          <Segmented
            label="Goal grade"
            hint="Your goal is every word up to this grade. D is everyday; S is everything."
            options={named(GRADES)}
            value={grade}
            onChange={(grade) => changeSettings({ grade })}
          />
          <Segmented
            label="Display"
            hint={DISPLAY_HINTS[display]}
            options={named(DISPLAYS)}
            value={display}
            onChange={(display) => changeSettings({ display })}
          />
          <Toggle
            name="suffixShortcut"
            label="Suffix shortcut"
            hint="BAKE, then ED, plays BAKED."
          />
          <Toggle
            name="tapToSpell"
            label="Tap to spell"
            hint="Tap tiles, then the last one again."
          />
          {CAN_VIBRATE && <Toggle name="vibrate" label="Vibrate" />}
          <Toggle
            name="showOffensive"
            label="Show offensive words"
            hint="In lists, goals, cards and hints. They always score."
          />
          <NameField />
        </div>
      </section>
      <section class="stack gap-2">
        <h2 class="caption">Look</h2>
        <div class="card stack gap-4">
          <Segmented
            label="Theme"
            options={named(THEMES)}
            value={theme}
            onChange={(theme) => changeSettings({ theme })}
          />
          <Toggle name="rotateLetters" label="Rotated letters" hint="As real dice fall." />
          <Toggle
            name="colourBlind"
            label="Colour-blind colours"
            hint="Blue and orange, in every game."
          />
        </div>
      </section>
      <section class="stack gap-2">
        <h2 class="caption">Your data</h2>
        {storageTrouble.value && (
          <p class="notice error">
            A backup made now will lack whatever could not be saved, such as your latest game.
          </p>
        )}
        <div class="card">
          <DataSettings />
        </div>
      </section>
    </Page>
  );
}

function Toggle({ name, ...text }: { name: Flag; label: string; hint?: string }) {
  const change = (checked: boolean) => changeSettings({ [name]: checked });
  return <Switch {...text} checked={settings.value[name]} onChange={change} />;
}
