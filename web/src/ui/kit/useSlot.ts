import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Slots } from "../../storage/shapes/slots";
import { loadSlot, saveSlot } from "../../storage/slots";

/**
 * State that is stored in a slot, and so survives a reload. It is undefined until loaded. It is
 * loaded again when the tab regains focus, in case another tab changed it. `revive` turns the
 * stored value, which may be missing, into the state.
 */
export function useSlot<Name extends keyof Slots, State extends Slots[Name] | null>(
  name: Name,
  revive: (stored: Slots[Name] | undefined) => State,
  key?: string,
): [State | undefined, (next: State) => void] {
  const slot = `${name} ${key}`;
  const [held, setHeld] = useState<{ slot: string; state: State }>();
  const writes = useRef(0);
  useLayoutEffect(() => {
    const read = async () => {
      const before = writes.current;
      const stored = await loadSlot(name, key);
      if (writes.current !== before) return;
      setHeld((last) =>
        last?.slot === slot && stored === undefined ? last : { slot, state: revive(stored) },
      );
    };
    read();
    window.addEventListener("focus", read);
    return () => {
      writes.current += 1;
      window.removeEventListener("focus", read);
    };
  }, [slot]);
  const save = (state: State) => {
    writes.current += 1;
    setHeld({ slot, state });
    saveSlot(name, state, key);
  };
  return [held?.slot === slot ? held.state : undefined, save];
}
