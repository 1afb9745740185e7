import { toast } from "./toast";

/** The whole address of a place in the app, such as "#N3E0", under whatever path it is served. */
export const linkTo = (hash: string): string => new URL(hash, location.href).href;

/** Opens a phone's share sheet, or else copies. */
export async function share(text: string, url?: string): Promise<void> {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await copy([text, url].filter(Boolean).join("\n"));
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    // A page served over plain HTTP to another device has no clipboard.
    window.prompt("Copy this:", text);
  }
}
