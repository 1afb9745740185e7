import { useMemo } from "preact/hooks";
import { countedGames, gamesIn } from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { ENGLISH } from "../../../engine/words/language";
import { chosenLanguage } from "../../../state/rules";
import { gamesChanged } from "../../../storage/games";
import { settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { Empty, Loading } from "../../kit/Empty";
import { Page } from "../../kit/Page";
import { Segmented } from "../../kit/Segmented";
import { messageOf } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { navigate, type PageProps } from "../../shell/router";
import { RESUME } from "../current";
import { PROGRESS } from "../train/addresses";
import { analyse, loadRecent } from "./history";
import { BestsCard, Trend } from "./Progress";
import { Table } from "./Tables";
import "./stats.css";

const TABS = [
  ["progress", "Progress"],
  ["word", "Word"],
  ["pair", "Pair"],
  ["anagram", "Anagram"],
] as const;

export default function Stats({ route }: PageProps) {
  const { value: recent } = useAsync(loadRecent, [gamesChanged.value]);
  const language = chosenLanguage();
  const games = useMemo(() => countedGames(gamesIn(language, recent ?? [])), [recent, language]);
  const isAllEnglish = language === ENGLISH && !recent?.some((game) => game.language);
  const play = <Button href={RESUME}>Play</Button>;
  const progress = <IconButton icon="cards" label="Your progress in training" href={PROGRESS} />;
  return (
    <Page title={isAllEnglish ? "Stats" : `${language.name} stats`} actions={progress}>
      {!recent && <Loading />}
      {recent &&
        (games.length > 0 ? (
          <Tabs recent={recent} games={games} name={route.path[0]} />
        ) : (
          <Empty icon="chart" title="Nothing to measure yet" actions={play}>
            Once you have finished a new board without help, this shows your progress and the words
            that cost you most.
          </Empty>
        ))}
    </Page>
  );
}

function Tabs(props: { recent: BoggleGame[]; games: BoggleGame[]; name?: string }) {
  const { recent, games, name } = props;
  const [tab] = TABS.find(([tab]) => tab === name) ?? TABS[0];
  const { lexicon, dice } = settings.value;
  // Start at once, so that the tables are ready by the time the player chooses one.
  const { value: history, error } = useAsync(
    (signal) => analyse(games, signal),
    [games, lexicon, dice],
  );
  return (
    <>
      <Segmented
        label="Show"
        hideLabel
        options={TABS}
        value={tab}
        onChange={(next) => navigate(`#/stats/${next}`, { replace: true })}
      />
      {tab === "progress" ? (
        <>
          <Trend games={games} />
          <BestsCard recent={recent} counted={games} />
        </>
      ) : error ? (
        <p class="notice error">{messageOf(error)}</p>
      ) : history ? (
        <Table key={tab} kind={tab} history={history} />
      ) : (
        <Loading>Going through your games…</Loading>
      )}
    </>
  );
}
