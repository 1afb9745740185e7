import { useEffect, useState } from "preact/hooks";
import { DEFAULT_OPTIONS } from "../../engine/hangman/match";
import { IconButton } from "../kit/Button";
import { ModeTabs } from "../kit/ModeTabs";
import { Page } from "../kit/Page";
import { RecordSheet } from "../kit/Record";
import { Sheet } from "../kit/Sheet";
import { useSlot } from "../kit/useSlot";
import type { PageProps } from "../shell/router";
import { ALONE, Alone, FromLink } from "./Alone";
import { Assist } from "./Assist";
import { FRIEND, Friend } from "./Friend";
import { MyWord } from "./MyWord";
import { OptionFields } from "./OptionFields";
import { PastGame, wasGuessing } from "./PastGame";
import "../kit/frame.css";
import "./hangman.css";
import "./scene.css";

const [MINE, ASSIST] = ["#/hangman/mine", "#/hangman/assist"];
const MODES = [
  [ALONE, "Play"],
  [FRIEND, "Friend"],
  [MINE, "My word"],
  [ASSIST, "Assist"],
] as const;

export default function HangmanPage({ route }: PageProps) {
  const [options, setOptions] = useSlot("hangman/options", (stored) => stored ?? DEFAULT_OPTIONS);
  const [sheet, setSheet] = useState<"record" | "options">();
  const close = () => setSheet(undefined);
  useEffect(close, [route]);
  if (!options) return null;
  const mode = MODES.find(([href]) => href === `${ALONE}/${route.path[0]}`)?.[0] ?? ALONE;
  const code = route.query.get("puzzle");
  const actions = (
    <>
      <IconButton icon="chart" label="Your record" onClick={() => setSheet("record")} />
      <IconButton icon="settings" label="Options" onClick={() => setSheet("options")} />
    </>
  );
  return (
    <Page title="Hangman" actions={actions} class="guess guess-playing hang">
      <ModeTabs modes={MODES} current={mode} />
      {mode === ALONE &&
        (code ? <FromLink code={code} options={options} /> : <Alone options={options} />)}
      {mode === FRIEND && (
        <Friend key={route} path={route.path.slice(1)} options={options} onOptions={setOptions} />
      )}
      {mode === MINE && <MyWord />}
      {mode === ASSIST && <Assist />}
      {sheet === "record" && (
        <RecordSheet
          game="hangman"
          measure="Misses"
          bars={[0, 1, 2, 3, 4, 5]}
          wasGuessing={wasGuessing}
          recent={(result, isCounted) => <PastGame result={result} isCounted={isCounted} />}
          onClose={close}
        />
      )}
      {sheet === "options" && (
        <Sheet title="Options" onClose={close}>
          <OptionFields value={options} onChange={setOptions} />
          <p class="field-hint">A game under way keeps its options.</p>
          <h3 class="caption record-heading">How to play</h3>
          <p>
            Find the word a letter at a time. A letter that is not in it costs a life. So does a
            wrong word when you play alone. With a friend it is free, but you must then wait five
            seconds.
          </p>
        </Sheet>
      )}
    </Page>
  );
}
