import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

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
