import { useLayoutEffect, useState } from "preact/hooks";
import { NotInstalledError } from "../../../storage/lexicons";
import { changeSettings, settings } from "../../../storage/settings";
import { openTrainer } from "../../../storage/trainer";
import { Button } from "../../kit/Button";
import { Empty, Loading } from "../../kit/Empty";
import { Page } from "../../kit/Page";
import { messageOf } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { InstallLexicon } from "../../shell/data/InstallLexicon";
import type { PageProps } from "../../shell/router";
import { Drill } from "./Drill";
import { Review } from "./Review";
import "./train.css";

export default function TrainPage({ route }: PageProps) {
  const { lexicon, dice, min } = settings.value;
  const [tries, setTries] = useState(0);
  const opened = useAsync(() => openTrainer({ lexicon, dice, min }), [lexicon, dice, min, tries]);
  const trainer = opened.loading ? undefined : opened.value;
  useLayoutEffect(() => trainer?.keepFresh(), [trainer]);
  if (trainer && route.path[0] === "review") return <Review trainer={trainer} />;
  if (trainer) return <Drill trainer={trainer} />;
  return (
    <Page title="Train">
      {opened.loading ? (
        <Loading>Preparing the cards…</Loading>
      ) : (
        <Failure error={opened.error} onRetry={() => setTries(tries + 1)} />
      )}
    </Page>
  );
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (error instanceof NotInstalledError) {
    const decline = () => changeSettings({ lexicon: "enable" });
    return (
      <Empty icon="book" title={`${error.lexicon.toUpperCase()} is not installed`}>
        <InstallLexicon name={error.lexicon} onInstalled={onRetry} onDecline={decline} />
      </Empty>
    );
  }
  const retry = <Button onClick={onRetry}>Try again</Button>;
  return (
    <Empty icon="offline" title="The cards could not be loaded" actions={retry}>
      {messageOf(error)}
    </Empty>
  );
}
