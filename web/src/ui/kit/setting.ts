import type { Settings } from "../../engine/settings";
import { changeSettings, settings } from "../../storage/settings";

/** Spread this on a `Switch` or a `Segmented`, and it shows and changes that setting. */
export const setting = <Name extends keyof Settings>(name: Name) => ({
  value: settings.value[name],
  onChange: (value: Settings[Name]) => changeSettings({ [name]: value }),
});
