/** What the app keeps in the browser's history: state for a reload, and an entry for a sheet. */

/** Keeps a value in `history.state[name]`, where this page finds it after a reload or Back. */
export function keepInHistory(name: string, value: unknown): void {
  history.replaceState({ ...history.state, [name]: value }, "");
}

let isSheetOpen = false;

/** Goes back from a sheet's entry once the sheet is gone: it was closed, or the page reloaded. */
function dropSheetEntry(): void {
  if (history.state?.sheet && !isSheetOpen) history.back();
}
dropSheetEntry();
window.addEventListener("popstate", dropSheetEntry);

/** Adds a history entry for a sheet, so that Back closes it. Returns its own clean-up. */
export function closeOnBack(close: () => void): () => void {
  const { hash } = location;
  // The address differs while Define is open over the sheet, which must stay.
  const listener = () => location.hash === hash && !history.state?.sheet && close();
  isSheetOpen = true;
  history.pushState({ ...history.state, sheet: true }, "");
  window.addEventListener("popstate", listener);
  return () => {
    window.removeEventListener("popstate", listener);
    isSheetOpen = false;
    dropSheetEntry();
  };
}

/** Makes a link from a sheet to another page replace the sheet's entry, so Back skips the sheet. */
export function followInPlace(event: MouseEvent): void {
  const link = (event.target as Element).closest("a:not([href^='#/define'])");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  location.replace(link.href);
}
