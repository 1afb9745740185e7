/** A game for one player: of a word dealt here, or of one that a friend set by link. */

import { useMemo, useRef } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { codeOf, secretIn } from "../../engine/hangman/link";
import { afterGuess, newSolo, roundOf, type Solo } from "../../engine/hangman/solo";
import { anyOf } from "../../engine/lists";
import { settings } from "../../storage/settings";
import { Button } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { GiveUp } from "../kit/GiveUp";
import { Trouble } from "../kit/Trouble";
import { messageOf } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import { AFRESH, useGame } from "../kit/useGame";
import { navigate } from "../shell/router";
import { Board } from "./Board";
import { loadSecrets } from "./coach";
import { RoundEnding } from "./RoundEnding";

export const ALONE = "#/hangman";

export const puzzleHash = (secret: string): string => `${ALONE}?puzzle=${codeOf(secret)}`;

export function Alone() {
  const { fresh: secrets, error, retry } = useAnswer(loadSecrets, null);
  if (error) return <Trouble error={error} onRetry={retry} />;
  return secrets ? <Playing secrets={secrets} /> : <Loading />;
}

export function FromLink({ code }: { code: string }) {
  try {
    return <Playing secrets={[secretIn(code)]} shared />;
  } catch (error) {
    return (
      <Empty
        icon="alert"
        title="That link does not open"
        actions={<Button href={ALONE}>Play</Button>}
      >
        <p role="alert">{messageOf(error)}</p>
      </Empty>
    );
  }
}

interface Props {
  /** The words to deal from, which an evil game may also change to. A link has one. */
  secrets: string[];
  shared?: boolean;
}

function Playing({ secrets, shared = false }: Props) {
  const options = { ...settings.value.hangman, ...(shared && { evil: false }) };
  const fits = (record: WordGame): record is Solo =>
    "gaveUp" in record &&
    record.game === "hangman" &&
    record.shared === shared &&
    (!shared || record.secret === secrets[0]);
  const [stored, save] = useGame("hangman", fits, { showsFinished: shared });
  const last = useRef("");
  last.current = stored?.secret ?? last.current;
  const dealt = useMemo(() => {
    const secret = anyOf(secrets.filter((word) => shared || word !== last.current));
    return newSolo(secret, options, Date.now(), shared);
  }, [stored === null]);
  if (stored === undefined) return null;
  // The options can be changed until the first guess.
  const game = stored ?? { ...dealt, ...options };
  const again = () => (shared ? navigate(`${ALONE}?${AFRESH}`) : save(null));
  const link = shared ? puzzleHash(game.secret) : ALONE;
  const round = roundOf(game);
  return (
    <Board
      key={game.key}
      match={{ round }}
      from={shared ? "From a friend" : undefined}
      // Two keys can arrive before the next render, and the second must see the first.
      onGuess={(guess) => save((latest) => afterGuess(latest ?? game, guess, secrets))}
      ending={<RoundEnding round={round} link={link} onAgain={again} />}
    >
      <GiveUp onConfirm={() => save({ ...game, gaveUp: true })} />
    </Board>
  );
}
