import { LONGEST_NAME, tidyName } from "../../engine/boggle/results";
import { changeSettings, settings } from "../../storage/settings";

/** The player's name as others will see it, or "" if they have given none. */
export const myName = (): string => tidyName(settings.value.name);

/** Edits the name that links and rooms show to other players. */
export function NameField() {
  return (
    <label>
      <div class="field-label">Your name</div>
      <input
        type="text"
        class="input"
        autocomplete="nickname"
        placeholder="What friends will see"
        maxLength={LONGEST_NAME}
        value={settings.value.name}
        onInput={(event) => changeSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}
