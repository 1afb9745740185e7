/** Installs NWL, CSW or a language through the server, which allows it only from its own machine. */

import { LEXICON_NAME } from "../engine/fields";
import { LANGUAGES } from "../engine/words/language";
import { refreshLexicons } from "../storage/lexicons";
import { pause } from "../storage/waiting";
import { get, post } from "./api";

interface Listed {
  lexicons: { name: string; installed: boolean; notice: string | null }[];
  can_install: boolean;
}

export interface Installation {
  state: "absent" | "running" | "installed" | "failed";
  step: string;
  fraction: number;
  detail: string | null;
}

const FETCHABLE = ["nwl", "csw", ...LANGUAGES.map(({ code }) => code)];
const POLL_MS = 400;

/** What the server has and offers, or undefined if no server answers. */
export const listLexicons = () => get<Listed>("lexicons").catch(() => undefined);

/** How a lexicon can be had from here. */
export async function offer(name: string) {
  const listed = await listLexicons();
  const isFetchable = FETCHABLE.includes(name);
  const known = listed?.lexicons.find((lexicon) => lexicon.name === name);
  // The name may come from a link, and the command will be pasted into a shell.
  const plain = LEXICON_NAME.test(name) ? name : "NAME";
  return {
    /** Whose list it is, and which edition. */
    notice: (isFetchable && known?.notice) || null,
    canInstall: isFetchable && !!listed?.can_install,
    /** False on a static site, or with no network. */
    hasServer: listed !== undefined,
    command: `anadrome lexicon ${isFetchable ? "get" : "add FILE --name"} ${plain}`,
  };
}

/** Resolves once the lexicon can be loaded, or rejects with the cause. */
export async function install(name: string, report: (progress: Installation) => void) {
  const path = `lexicons/${name}/install`;
  let progress = await post<Installation>(path);
  while (progress.state === "running") {
    report(progress);
    await pause(POLL_MS);
    progress = await get<Installation>(path);
  }
  if (progress.state !== "installed") throw new Error(progress.detail ?? "It was not installed.");
  await refreshLexicons();
}
