import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Rules } from "../../engine/guessing/turns";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { IconButton } from "../kit/Button";
import { Loading } from "../kit/Empty";
import { ModeTabs } from "../kit/ModeTabs";
import { Page } from "../kit/Page";
import { RecordSheet } from "../kit/Record";
import { Sheet } from "../kit/Sheet";
import { Trouble } from "../kit/Trouble";
import { classes } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import type { Route } from "../shell/router";
import { Assist } from "./Assist";
import { coach, loadLists } from "./coach";
import { PastGame } from "./PastGame";
import { Review } from "./Review";
import { SkillTrend } from "./SkillTrend";
import "../kit/frame.css";
import "./tiles.css";

interface Props {
  title: string;
  rules: Rules;
  route: Route;
  /** The modes that play, before Assist and Review: each one's last part of the address, and name. */
  plays: [path: string, label: string][];
  /** The numbers of guesses that the record always shows. */
  bars: number[];
  /** The sheet behind the top right button. */
  help: { title: string; icon: "settings" | "help"; body: ComponentChildren };
  /** More for the record, such as unfinished games. */
  record?: ComponentChildren;
  /** The game itself, once its words have loaded. */
  children: (lists: WordLists) => ComponentChildren;
}

/** What the Wordle and Jotto pages have in common: everything but playing. */
export function Frame({ title, rules, route, plays, bars, help, record, children }: Props) {
  const [sheet, setSheet] = useState<"record" | "help">();
  const { fresh: lists, error, retry } = useAnswer(() => loadLists(rules.game), rules.game);
  // Start the worker now, so that the first hint or review does not wait for it.
  useEffect(() => void coach(rules), []);
  const close = () => setSheet(undefined);
  useEffect(() => {
    close();
    window.scrollTo(0, 0);
  }, [route]);
  const modes = [...plays, ["assist", "Assist"], ["review", "Review"]];
  const mode = modes.find(([path]) => path === route.path[0])?.[0] ?? "";
  const hrefOf = (path = "") => `#/${rules.game}${path && `/${path}`}`;
  const isPlaying = mode !== "assist" && mode !== "review";
  const actions = (
    <>
      <IconButton icon="chart" label="Your record" onClick={() => setSheet("record")} />
      <IconButton icon={help.icon} label={help.title} onClick={() => setSheet("help")} />
    </>
  );
  return (
    <Page
      title={title}
      actions={actions}
      class={classes("guess", `guess-${isPlaying ? "playing" : mode}`)}
    >
      <ModeTabs
        modes={modes.map(([path, label = ""]) => [hrefOf(path), label])}
        current={hrefOf(mode)}
      />
      {mode === "assist" && <Assist rules={rules} />}
      {mode === "review" && <Review rules={rules} query={route.query} />}
      {isPlaying &&
        (lists ? children(lists) : error ? <Trouble error={error} onRetry={retry} /> : <Loading />)}
      {sheet === "record" && (
        <RecordSheet
          game={rules.game}
          measure="Guesses"
          bars={bars}
          recent={(result, isCounted) => <PastGame result={result} isReplay={!isCounted} />}
          more={(games) => (
            <>
              <SkillTrend games={games} />
              {record}
            </>
          )}
          onClose={close}
        />
      )}
      {sheet === "help" && (
        <Sheet title={help.title} onClose={close}>
          {help.body}
        </Sheet>
      )}
    </Page>
  );
}
