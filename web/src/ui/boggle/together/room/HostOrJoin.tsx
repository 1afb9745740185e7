/** The forms that get a seat: join a room by its code, or host one. */

import { useState } from "preact/hooks";
import { STANDARD_SECONDS } from "../../../../engine/boggle/deal";
import { ownSeat, type SeatRequest } from "../../../../network/room";
import { chosenRules } from "../../../../state/rules";
import { settings } from "../../../../storage/settings";
import { Button } from "../../../kit/Button";
import { Field } from "../../../kit/Field";
import { Segmented } from "../../../kit/Segmented";
import { Fault } from "../../../kit/Trouble";
import { myName, NameField } from "../../NameField";
import { DiceChoice, TimerChoice } from "../../settings/choices";

const ROUNDS = [1, 3, 5, 10];
const LONGEST_ROUND_SECONDS = 600;

interface Props {
  /** The code that a link asks for. */
  invitedTo?: string;
  isBusy: boolean;
  refusal?: string;
  onEnter: (request: SeatRequest) => void;
}

export function HostOrJoin({ invitedTo, isBusy, refusal, onEnter }: Props) {
  const [{ dice, lexicon }, { seconds }] = [chosenRules(), settings.value];
  const usual = Math.min(seconds || STANDARD_SECONDS, LONGEST_ROUND_SECONDS);
  const [changes, setOptions] = useState({});
  const options = { dice, seconds: usual, rounds: 3, lexicon, ...changes };
  const [isHosting, setHosting] = useState(!invitedTo);
  const [code, setCode] = useState(invitedTo ?? "");
  const name = myName();
  function submit() {
    onEnter(isHosting ? { name, options } : (ownSeat("boggle", code, name) ?? { name, code }));
  }
  return (
    <form class="card stack gap-4" onSubmit={submit}>
      <Segmented
        label="Host or join"
        hideLabel
        options={[
          [true, "Host"],
          [false, "Join"],
        ]}
        value={isHosting}
        onChange={setHosting}
      />
      <NameField />
      {isHosting ? (
        <>
          <DiceChoice value={options.dice} onChange={(dice) => setOptions({ ...options, dice })} />
          <TimerChoice
            value={options.seconds}
            onChange={(seconds) => setOptions({ ...options, seconds })}
          />
          <Segmented
            label="Rounds"
            options={ROUNDS.map((rounds) => [rounds, String(rounds)])}
            value={options.rounds}
            onChange={(rounds) => setOptions({ ...options, rounds })}
          />
        </>
      ) : (
        <Field label="Room code" required value={code} onInput={setCode} />
      )}
      <Fault>{refusal}</Fault>
      <Button type="submit" kind="primary" disabled={!name || isBusy}>
        {isBusy ? "Connecting…" : isHosting ? "Open a room" : "Join the room"}
      </Button>
    </form>
  );
}
