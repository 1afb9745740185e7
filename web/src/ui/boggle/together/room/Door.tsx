/** The forms that get a seat: join a room by its code, or host one. */

import { useState } from "preact/hooks";
import { STANDARD_SECONDS } from "../../../../engine/boggle/deal";
import type { Entry } from "../../../../network/room";
import { settings } from "../../../../storage/settings";
import { Button } from "../../../kit/Button";
import { PLAIN_TYPING } from "../../../kit/keys";
import { Segmented } from "../../../kit/Segmented";
import { myName, NameField } from "../../NameField";
import { DiceChoice, TimerChoice } from "../../settings/choices";

const ROUNDS = [1, 3, 5, 10];
const LONGEST_ROUND_SECONDS = 600;

interface Props {
  /** The code that a link asks for. */
  invitedTo?: string;
  isBusy: boolean;
  refusal?: string;
  onEnter: (entry: Entry) => void;
}

export function Door({ invitedTo, isBusy, refusal, onEnter }: Props) {
  const { dice, seconds, lexicon } = settings.value;
  const usual = Math.min(seconds || STANDARD_SECONDS, LONGEST_ROUND_SECONDS);
  const [options, setOptions] = useState({ dice, seconds: usual, rounds: 3, lexicon });
  const [isHosting, setHosting] = useState(!invitedTo);
  const [code, setCode] = useState(invitedTo ?? "");
  const name = myName();
  function submit(event: Event) {
    event.preventDefault();
    onEnter(isHosting ? { name, options } : { name, code });
  }
  return (
    <form class="card stack room-door" onSubmit={submit}>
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
        <label>
          <div class="field-label">Room code</div>
          <input
            type="text"
            class="input word"
            required
            value={code}
            {...PLAIN_TYPING}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
      )}
      {refusal && (
        <p class="notice error" role="alert">
          {refusal}
        </p>
      )}
      <Button type="submit" kind="primary" disabled={!name || isBusy}>
        {isBusy ? "Connecting…" : isHosting ? "Open a room" : "Join the room"}
      </Button>
    </form>
  );
}
