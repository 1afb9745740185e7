import { useEffect, useRef } from "preact/hooks";

const LONG_PRESS_MS = 450;

interface Actions {
  onClick: () => void;
  onHold: () => void;
  /** Called when any press ends. */
  onRelease?: () => void;
}

/** Handlers to spread on a button that does one thing when clicked and another when held. */
export function useLongPress({ onClick, onHold, onRelease }: Actions) {
  // `held` starts true, so a button that appears under a finger is not clicked when it lifts.
  const press = useRef({ timer: 0, held: true }).current;
  useEffect(() => () => clearTimeout(press.timer), []);
  const hold = () => {
    press.held = true;
    onHold();
  };
  const end = () => {
    clearTimeout(press.timer);
    onRelease?.();
  };
  return {
    onPointerDown(event: PointerEvent) {
      press.held = false;
      clearTimeout(press.timer);
      if (event.button === 0) press.timer = window.setTimeout(hold, LONG_PRESS_MS);
    },
    onPointerUp: end,
    onPointerLeave: end,
    onPointerCancel: end,
    onContextMenu: (event: Event) => event.preventDefault(),
    onClick(event: MouseEvent) {
      const byKeyboard = event.detail === 0;
      if (byKeyboard || !press.held) onClick();
    },
  };
}

/** Spread this on a button whose click must not take the focus, so Enter stays with the game. */
export const KEEP_FOCUS = { onMouseDown: (event: Event) => event.preventDefault() };
