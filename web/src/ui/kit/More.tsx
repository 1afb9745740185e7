import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

/** The items shown so far of a long list, which grows by `step`, and the `More` to put after it. */
export function usePaged<Item>(items: Item[], step: number, label: string) {
  const [count, setCount] = useState(step);
  const more = count < items.length && (
    <More key={count} label={label} onMore={() => setCount(count + step)} />
  );
  return [items.slice(0, count), more] as const;
}

/** Ends a list that goes on: it asks for more as it nears the screen. Key it by the list's length. */
export function More({ label, onMore }: { label: string; onMore: () => void }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && onMore(), {
      rootMargin: "400px",
    });
    watcher.observe(end.current as Element);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class="stack" ref={end}>
      <Button kind="quiet" onClick={onMore}>
        {label}
      </Button>
    </div>
  );
}
