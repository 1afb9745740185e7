import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "../kit/text";
import { Drawing } from "./Drawing";
import { Slots, type SlotsProps } from "./Slots";

interface Props extends ComponentProps<typeof Drawing> {
  missed?: string;
  wrongWords?: string[];
  /** A button for the picture's corner. */
  corner?: ComponentChildren;
  word?: SlotsProps;
  /** The controls, which stand under the word. */
  children: ComponentChildren;
}

/** A screen of Hangman: the picture, with the lives left and the misses, the word and the controls. */
export function Scene(props: Props) {
  const { lives, missed = "", wrongWords = [], freed, evil, corner, word, children } = props;
  const misses = [[...missed].join(" "), ...wrongWords].filter(Boolean).join(" · ");
  return (
    <>
      <div class="hang-stage stack">
        <div class={classes("hang-scene", evil && "evil")}>
          <Drawing lives={lives} freed={freed} evil={evil} />
          <p
            class={classes("hang-lives badge line gap-1 number", lives <= 2 && !freed && "low")}
            key={lives}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M12 21C5 15.5 2.5 12.5 2.5 8.8A5.2 5.2 0 0 1 12 6a5.2 5.2 0 0 1 9.5 2.8C21.5 12.5 19 15.5 12 21" />
            </svg>
            {lives}
            <span class="visually-hidden"> {lives === 1 ? "life" : "lives"} left</span>
          </p>
          {corner}
          {evil && <p class="visually-hidden">Evil mode</p>}
          {misses && (
            <p class="hang-missed centred">
              <span class="visually-hidden">Missed: </span>
              {misses}
            </p>
          )}
        </div>
        {word && <Slots {...word} />}
      </div>
      <div class="guess-dock">{children}</div>
    </>
  );
}
