import { useEffect, useState } from "preact/hooks";
import { Loading } from "../kit/Empty";

const LONG_WAIT_MS = 2500;

/** Shown during a search, with an explanation if it takes long. */
export function Thinking({ children }: { children?: string }) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const text = isLong
    ? "Still thinking. A server's first search takes up to half a minute, and later ones are quick."
    : children;
  return text ? <Loading>{text}</Loading> : null;
}
