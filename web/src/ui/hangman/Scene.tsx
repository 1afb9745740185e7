import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "../kit/text";
import { Drawing } from "./Drawing";

interface Props extends ComponentProps<typeof Drawing> {
  missed: string;
  wrongWords?: string[];
  /** A button for the picture's corner. */
  corner?: ComponentChildren;
  /** The word, which stands under the picture. */
  children?: ComponentChildren;
}

/** The picture, with the lives left and the guesses that missed. */
export function Scene({ lives, missed, wrongWords = [], freed, evil, corner, children }: Props) {
  return (
    <div class="hang-stage stack">
      <div class={classes("hang-scene", evil && "evil")}>
        <Drawing lives={lives} freed={freed} evil={evil} />
        <p class={classes("hang-lives number", lives <= 2 && !freed && "low")} key={lives}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 21C5 15.5 2.5 12.5 2.5 8.8A5.2 5.2 0 0 1 12 6a5.2 5.2 0 0 1 9.5 2.8C21.5 12.5 19 15.5 12 21" />
          </svg>
          {lives}
          <span class="visually-hidden"> {lives === 1 ? "life" : "lives"} left</span>
        </p>
        {corner}
        {evil && <p class="visually-hidden">Evil mode</p>}
        {(missed || wrongWords[0]) && (
          <p class="hang-missed centred">
            <span class="visually-hidden">Missed: </span>
            {[[...missed].join(" "), ...wrongWords].filter(Boolean).join(" · ")}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
