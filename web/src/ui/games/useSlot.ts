import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Slots } from "../../storage/shapes/slots";
import { loadSlot, saveSlot } from "../../storage/slots";

/**
 * State that lasts through a reload. It is undefined until it has been read, and is read again
 * when the tab comes back, in case another has played on. `revive` gives the state for what
 * was stored, which may be nothing.
 */
export function useSlot<Name extends keyof Slots, State extends Slots[Name] | null>(
  name: Name,
  revive: (stored: Slots[Name] | undefined) => State,
): [State | undefined, (next: State) => void] {
  const [held, setHeld] = useState<{ name: string; state: State }>();
  const writes = useRef(0);
  useLayoutEffect(() => {
    const read = async () => {
      const before = writes.current;
      const stored = await loadSlot(name);
      if (writes.current !== before) return;
      setHeld((last) =>
        last?.name === name && stored === undefined ? last : { name, state: revive(stored) },
      );
    };
    read();
    window.addEventListener("focus", read);
    return () => {
      writes.current += 1;
      window.removeEventListener("focus", read);
    };
  }, [name]);
  const save = (state: State) => {
    writes.current += 1;
    setHeld({ name, state });
    saveSlot(name, state);
  };
  return [held?.name === name ? held.state : undefined, save];
}
