/** Reads the address. `#/stats/pairs?x=1` is the Stats page, and `#N3E0` is a board to play. */

import { signal } from "@preact/signals";
import { keptText } from "../../storage/webStorage";

export interface Route {
  /** The name of a folder under ui/ that holds a page.tsx. */
  page: string;
  /** The parts after the page's name, decoded. */
  path: string[];
  query: URLSearchParams;
}

export interface PageProps {
  route: Route;
}

function readRoute(hash: string): Route {
  const [address = "", ...query] = hash.replace(/^#/, "").split("?");
  const parts = address.split("/").filter(Boolean).map(decode);
  const [page = "home", ...path] = /^[^/]/.test(address) ? ["play", ...parts] : parts;
  return { page, path, query: new URLSearchParams(query.join("?")) };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const visited = keptText("anadrome/visited");

/** On the first visit, the address that it came to, which may be "". Later it is undefined. */
export const firstAddress = visited.value ? undefined : location.hash;
visited.value = "true";

const opened = readRoute(location.hash);

/** The page's address. It is null if Define was opened by a link, with no page under it. */
let pageHash: string | null =
  opened.page === "define" ? (history.state?.under ?? null) : location.hash;

/** The page being shown. It does not change while Define is open over it. */
export const route = signal(readRoute(pageHash ?? ""));

/** The text that Define was opened with, or null while it is closed. */
export const defining = signal(opened.page === "define" ? (opened.path[0] ?? "") : null);

/** False while Define is open, and between a change of address and the event that reports it. */
export const isAtPage = (): boolean => location.hash === pageHash;

function follow(): void {
  const next = readRoute(location.hash);
  const isReturn = defining.value !== null && isAtPage();
  defining.value = next.page === "define" ? (next.path[0] ?? "") : null;
  if (next.page === "define") rewriteAddress(location.hash);
  if (next.page === "define" || isReturn) return;
  pageHash = location.hash;
  route.value = next;
}

window.addEventListener("hashchange", follow);

export function navigate(hash: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  follow();
}

/** Changes the address without changing the page. `state` survives a reload. */
export function rewriteAddress(hash: string, state: unknown = null): void {
  // Define remembers the page under it, so that a reload shows both.
  history.replaceState(defining.value === null ? state : { under: pageHash }, "", hash);
  if (defining.value === null) pageHash = location.hash;
}

export function closeDefine(): void {
  if (pageHash === null) navigate("#/", { replace: true });
  else history.back();
}
