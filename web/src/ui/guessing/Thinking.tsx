import { useEffect, useState } from "preact/hooks";
import { Loading } from "../kit/Empty";

const PATIENCE_MS = 2500;

/** A wait for a search, explained if it grows long. With no text, it shows nothing until then. */
export function Thinking({ children }: { children?: string }) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const text = isLong
    ? "Still thinking. A server's first search takes up to half a minute, and later ones are quick."
    : children;
  return text ? <Loading>{text}</Loading> : null;
}
