/** Slurs and obscenities. Python reads the same list. */

import list from "../../../src/anadrome/lexicon/data/labels/en-offensive.txt?raw";

export const OFFENSIVE: ReadonlySet<string> = new Set(list.replace(/#.*/g, "").match(/[A-Z]+/g));

/** Only whole words match, so ASSET and SCRAPE are not offensive. */
export const isOffensive = (word: string): boolean => OFFENSIVE.has(word);
