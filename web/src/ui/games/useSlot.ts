import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadSlot, saveSlot } from "../../storage/slots";

/**
 * State that lasts through a reload. It is undefined until it has been read, and is read again
 * when the tab comes back, in case another has played on. `revive` turns whatever was stored,
 * which may be nothing or come from a backup, into a sound value.
 */
export function useSlot<State>(
  name: string,
  revive: (stored: unknown) => State,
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
