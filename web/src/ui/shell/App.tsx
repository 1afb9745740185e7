import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { seatLeft } from "../../storage/seats";
import { DefineSheet } from "../boggle/define/DefineSheet";
import Play from "../boggle/play/page";
import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import { runCommand, useKeys } from "../kit/keys";
import { Page } from "../kit/Page";
import { messageOf } from "../kit/text";
import { withdrawAction } from "../kit/toast";
import { useAsync } from "../kit/useAsync";
import { defineHref } from "../kit/WordLink";
import { DataNotices } from "./data/DataNotices";
import {
  closeDefine,
  defining,
  firstAddress,
  navigate,
  type PageProps,
  type Route,
  route,
} from "./router";
import { onSwipe } from "./swipe";

type View = ComponentType<PageProps>;

/** A first visit starts at a board, so only that page is bundled with the shell. */
const LATER_PAGES = import.meta.glob<View>(["../**/page.tsx", "!**/play/page.tsx"], {
  import: "default",
});

/** Most games end at one of these pages, so they are loaded in the background. */
const LIKELY_PAGES = ["home", "score", "stats"];
const SETTLED_MS = 1500;

const loaderOf = (page: string) =>
  Object.entries(LATER_PAGES).find(([path]) => path.split("/").at(-2) === page)?.[1] ??
  (async () => NotFound);

/** One at a time, as asking for all their files at once would stall a game on a slow phone. */
async function loadLikelyPages(): Promise<void> {
  for (const page of LIKELY_PAGES) await Promise.allSettled([loaderOf(page)()]);
}

// After the first visit, the page's code loads while the database opens. `LazyPage` reports a failure.
if (firstAddress === undefined) Promise.allSettled([loaderOf(route.peek().page)()]);

computed(() => route.value.page).subscribe(withdrawAction);

// Every form is handled by its own `onSubmit`. Sending one would reload the app.
window.addEventListener("submit", (event) => event.preventDefault(), { capture: true });

export function App() {
  useEffect(() => {
    setTimeout(loadLikelyPages, SETTLED_MS);
    if (seatLeft.recall()) import("../../network/room").then((rooms) => rooms.finishLeaving());
    onSwipe(toggleDefine);
  }, []);
  useKeys((event) => runCommand(event, { "?": toggleDefine }));
  return (
    <>
      <LazyPage key={route.value.page} route={route.value} />
      {defining.value !== null && <DefineSheet opening={defining.value} />}
      <DataNotices />
    </>
  );
}

function toggleDefine(): void {
  if (defining.value === null) navigate(defineHref(""));
  else closeDefine();
}

function LazyPage({ route }: { route: Route }) {
  const [crash] = useErrorBoundary((error) => reportError(error));
  const load = loaderOf(route.page);
  const first = route.page === "play" ? Play : undefined;
  const { value: View = first, error = crash } = useAsync<View>(async () => first ?? load(), []);
  if (error) return <Broken error={error} />;
  return View ? <View route={route} /> : null;
}

function NotFound() {
  return (
    <Page title="Not found">
      <Empty
        icon="search"
        title="There is no such page"
        actions={<Button href="#/">Home</Button>}
      />
    </Page>
  );
}

function Broken({ error }: { error: unknown }) {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Page title="Anadrome">
      <Empty icon="alert" title="This page could not be shown" actions={reload}>
        {messageOf(error)}
      </Empty>
    </Page>
  );
}
