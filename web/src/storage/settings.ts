/** Settings and slots. Each value is stored by itself, so two tabs can change different ones. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { stampAfter } from "../engine/merging";
import { isOffensive } from "../engine/offensive";
import { SETTINGS, type Settings } from "../engine/settings";
import { SLOTS, type Slots } from "../engine/slots";
import type { Language } from "../engine/words/language";
import { changes, read, write } from "./database";
import { catalogue, offensive } from "./pack";
import { ROW } from "./schema";
import { keptText, SITE } from "./webStorage";

/** A store's values in memory. Once they have loaded, they follow other tabs and imports. */
function mirror<Values extends object>(store: "settings" | "slots", defaults: Values) {
  const values = signal(defaults);

  function change(changed: Partial<Values>): void {
    values.value = { ...values.peek(), ...changed };
    for (const [name, value] of Object.entries(changed)) {
      write(`${store} ${name}`, [store], async (transaction) => {
        const rows = transaction.objectStore(store);
        await rows.put({ name, value, changed: stampAfter((await rows.get(name))?.changed) });
      });
    }
  }

  async function load(): Promise<void> {
    const before = values.peek();
    const rows = await read((database) => database.getAll(store), []);
    if (values.peek() !== before) return load(); // one changed meanwhile, so these are stale
    const sound = rows.filter((row) => v.is(ROW[store], row));
    values.value = { ...before, ...Object.fromEntries(sound.map((row) => [row.name, row.value])) };
  }

  const loaded = new Promise<void>((done) => changes[store].subscribe(() => load().then(done)));
  return [values as ReadonlySignal<Values>, change, loaded] as const;
}

const [chosen, choose, settingsLoaded] = mirror("settings", v.parse(SETTINGS, {}));

export { settingsLoaded };
export const [slots, changeSlots, slotsLoaded] = mirror<Slots>("slots", v.parse(SLOTS, {}));

/** Other sites and devices share the settings, so a lexicon that this site lacks stays chosen. */
const declined = keptText(`anadrome/declined/1${SITE}`);

/** Makes ENABLE stand in for the chosen lexicon on this site, until one is chosen here again. */
export const declineLexicon = () => (declined.value = chosen.peek().lexicon);

/** A pack from the first release lacks the default lexicon, and then nobody need be asked. */
const lacksDefault = computed(() => catalogue.value?.lexicons.every(({ name }) => name !== "en"));

export const settings = computed(() => {
  const { lexicon } = chosen.value;
  const isLacking = lexicon === declined.value || (lexicon === "en" && lacksDefault.value);
  return isLacking ? { ...chosen.value, lexicon: "enable" } : chosen.value;
});

export function changeSettings(changed: Partial<Settings>): void {
  if (changed.lexicon) declined.value = "";
  choose(changed);
}

/** One slot's value, and a function that changes it. */
export const slot = <Name extends keyof Slots>(name: Name) =>
  [slots.value[name], (value: Slots[Name]) => changeSlots({ [name]: value } as object)] as const;

/** A test of whether the app may show a word that the player did not bring up. */
export const mayShowIn =
  ({ code }: Language) =>
  (word: string): boolean =>
    settings.value.showOffensive ||
    !(code === "en" ? isOffensive(word) : offensive.value[code]?.has(word));
