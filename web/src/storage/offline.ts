/** Keeping the app and its data on the device, and changing over to a new build. */

import { signal } from "@preact/signals";
import { catchUp } from "./database";
import { refreshLexicons } from "./lexicons";
import {
  type Catalogue,
  catalogue,
  forgetAllBut,
  keepOffline,
  keepSoFar,
  refreshSoon,
  used,
} from "./pack";
import { oneAtATime } from "./waiting";
import { SITE } from "./webStorage";

type OfflineState =
  | { stage: "unsupported" }
  | { stage: "saving"; fraction: number }
  | { stage: "failed"; isFull: boolean }
  /** `isNews` is true if the copy was finished during this visit, so the player is told. */
  | { stage: "ready"; isNews: boolean };

export const offline = signal<OfflineState>({ stage: "saving", fraction: 0 });

/** A new build that is downloaded, and waits until the player or the next visit wants it. */
export const update = signal<ServiceWorker | undefined>(undefined);

/** The first board has the network to itself for this long, in ms. */
export const HEAD_START = 1500;

/** Every tab of this site holds a share of this lock, which lets each count the others. */
const TAB_LOCK = `anadrome tab ${SITE}`;

export function startOffline(): void {
  navigator.locks?.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(ignore);
  onReturn(refreshLexicons);
  onReturn(catchUp);
  setTimeout(() => {
    startWorker().catch(() => {
      offline.value = { stage: "unsupported" };
    });
  }, HEAD_START);
}

const register = () => navigator.serviceWorker.register("sw.js");

async function startWorker(): Promise<void> {
  watchForUpdates(await register());
  if (!catalogue.peek()) await refreshLexicons();
  catalogue.subscribe(saveData);
  used.subscribe(saveData);
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const look = () => {
    update.value = (registration.active && registration.waiting) ?? undefined;
    registration.installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", look);
  onReturn(() => registration.update().catch(ignore));
  look();
}

/** Aborts the offline copy's downloads: Chromium holds a new worker back while the old one works. */
const updating = new AbortController();

/** Reloads into the new build. Refuses while another tab needs the old one's files. */
export async function applyUpdate(): Promise<boolean> {
  if (!(await isOnlyTab())) return false;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  updating.abort();
  update.value?.postMessage({ type: "SKIP_WAITING" });
  return true;
}

/** What was copied last: the catalogue of the site's files, and which lexicons were in use. */
let saved: { whole: Catalogue; used: string } | undefined;

/**
 * Brings the offline copy up to date. It goes round again if the player has chosen another lexicon
 * meanwhile, or if the server is still `preparing` some of its files.
 */
export const saveData = oneAtATime(async () => {
  try {
    while (!saved || saved.whole !== catalogue.peek() || saved.used !== used.peek()) {
      const latest = catalogue.peek();
      if (!latest) throw new Error("The server cannot be reached.");
      if (latest.preparing) offline.value = { stage: "saving", fraction: 0 };
      await (latest.preparing
        ? keepSoFar(latest, updating.signal).then(refreshSoon)
        : save(latest));
    }
  } catch (error) {
    if (updating.signal.aborted) return;
    offline.value = { stage: "failed", isFull: (error as Error).name === "QuotaExceededError" };
  }
});

async function save(whole: Catalogue): Promise<void> {
  const saving = { whole, used: used.peek() };
  let isNews = false;
  const report = (fraction: number) => {
    isNews = true;
    offline.value = { stage: "saving", fraction };
  };
  await keepOffline(whole, report, updating.signal);
  await keepCode();
  // A page that has been open for longer may still be reading an earlier edition.
  if (!saved && (await isOnlyTab())) await forgetAllBut(whole);
  saved = saving;
  offline.value = { stage: "ready", isNews };
}

/** Settles once a worker holds the app's code. Registering again retries an install that failed. */
async function keepCode(): Promise<void> {
  const { active, installing } = await register();
  if (active) return;
  await new Promise((done, fail) => {
    navigator.serviceWorker.ready.then(done);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") fail(new Error("The app could not be kept."));
    });
  });
}

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => lock.name === TAB_LOCK).length <= 1;
}

/** Runs when the player comes back to the page, or the network does. */
function onReturn(action: () => void): void {
  for (const event of ["focus", "online"]) window.addEventListener(event, () => action());
}

const ignore = () => undefined;
