import type { ComponentChildren } from "preact";
import { GRADES } from "../../../engine/grades";
import { DISPLAYS, type Settings, THEMES } from "../../../engine/settings";
import { ENGLISH } from "../../../engine/words/language";
import { chosenLanguage } from "../../../state/rules";
import { storageTrouble } from "../../../storage/database";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Page } from "../../kit/Page";
import { Segmented } from "../../kit/Segmented";
import { Switch } from "../../kit/Switch";
import { setting } from "../../kit/setting";
import { capitalised } from "../../kit/text";
import { DataSettings } from "../../shell/data/DataSettings";
import { LanguageButton } from "../../shell/data/LanguageButton";
import { NameField } from "../NameField";
import { NextGame } from "./NextGame";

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

const named = <Name extends string>(names: readonly Name[]) =>
  names.map((name) => [name, capitalised(name)] as const);

const Section = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="card stack gap-4">
    <h2 class="caption">{title}</h2>
    {children}
  </section>
);

export default function SettingsPage() {
  const train = (
    <Button kind="quiet" href="#/train">
      Train
    </Button>
  );
  return (
    <Page title="Settings" actions={train}>
      <section class="card spread">
        <div>
          <h2 class="field-label">Language</h2>
          <p class="field-hint">For all four games.</p>
        </div>
        <LanguageButton />
      </section>
      <Section title="Next game">
        <NextGame />
      </Section>
      <Section title="Play">
        <Segmented
          label="Goal grade"
          hint="Your goal is every word up to this grade. D is everyday; S is everything."
          options={named(GRADES)}
          {...setting("grade")}
        />
        <Segmented
          label="Display"
          hint={DISPLAY_HINTS[settings.value.display]}
          options={named(DISPLAYS)}
          {...setting("display")}
        />
        {chosenLanguage() === ENGLISH && (
          <Switch
            label="Suffix shortcut"
            hint="BAKE, then ED, plays BAKED."
            {...setting("suffixShortcut")}
          />
        )}
        <Switch
          label="Tap to spell"
          hint="Tap tiles, then the last one again."
          {...setting("tapToSpell")}
        />
        <Switch label="Sound" hint="A longer tune for a longer word." {...setting("sound")} />
        {CAN_VIBRATE && <Switch label="Vibrate" {...setting("vibrate")} />}
        <Switch
          label="Show offensive words"
          hint="In lists, goals, cards and hints. They always score."
          {...setting("showOffensive")}
        />
        <NameField />
      </Section>
      <Section title="Look">
        <Segmented label="Theme" options={named(THEMES)} {...setting("theme")} />
        <Switch label="Rotated letters" hint="As real dice fall." {...setting("rotateLetters")} />
        <Switch
          label="Colour-blind colours"
          hint="Blue and orange, in every game."
          {...setting("colourBlind")}
        />
      </Section>
      <Section title="Your data">
        {storageTrouble.value && (
          <p class="notice error">
            A backup made now will lack whatever could not be saved, such as your latest game.
          </p>
        )}
        <DataSettings />
      </Section>
    </Page>
  );
}
