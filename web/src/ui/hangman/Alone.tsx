/** A game for one player: of a word dealt here, or of one that a friend set by link. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { codeOf, secretIn } from "../../engine/hangman/link";
import { isOver, type Options } from "../../engine/hangman/match";
import { afterGuess, newSolo, roundOf, type Solo } from "../../engine/hangman/solo";
import { anyOf } from "../../engine/lists";
import { recordRound } from "../../storage/results";
import { Button } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { GiveUp } from "../kit/GiveUp";
import { Trouble } from "../kit/Trouble";
import { messageOf } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import { useSlot } from "../kit/useSlot";
import { navigate } from "../shell/router";
import { Board } from "./Board";
import { loadSecrets } from "./coach";
import { RoundEnding } from "./RoundEnding";

export const ALONE = "#/hangman";

export const puzzleHash = (secret: string): string => `${ALONE}?puzzle=${codeOf(secret)}`;

export function Alone({ options }: { options: Options }) {
  const [game, save] = useSlot("hangman/play", (stored) => stored ?? null);
  const { fresh: secrets, error, retry } = useAnswer(loadSecrets, null);
  const deal = () => {
    const others = secrets?.filter((word) => word !== game?.secret);
    if (others) save(newSolo(anyOf(others), options, Date.now()));
  };
  const isDue = game === null || (!!game && isOutdated(game, options));
  useLayoutEffect(() => void (isDue && deal()), [isDue, secrets]);
  if (error) return <Trouble error={error} onRetry={retry} />;
  if (!game || !secrets) return <Loading />;
  return <Playing key={game.start} game={game} secrets={secrets} save={save} onAgain={deal} />;
}

export function FromLink({ code, options }: { code: string; options: Options }) {
  try {
    return <Shared key={code} secret={secretIn(code)} lives={options.lives} />;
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

function Shared({ secret, lives }: { secret: string; lives: number }) {
  const options = { lives, evil: false };
  const [stored, save] = useSlot("hangman/shared", (stored) => stored ?? null, codeOf(secret));
  const start = useRef(Date.now()).current;
  if (stored === undefined) return null;
  const carriesOn = stored?.secret === secret && !isOutdated(stored, options);
  const game = carriesOn ? stored : newSolo(secret, options, start);
  return <Playing game={game} secrets={[]} save={save} isShared onAgain={() => navigate(ALONE)} />;
}

/** A game with no guess yet is dealt again when the options change. */
const isOutdated = (game: Solo, { lives, evil }: Options): boolean =>
  !game.guesses.length && !game.gaveUp && (game.lives !== lives || game.evil !== evil);

interface Props {
  game: Solo;
  /** The words that an evil game may change to. */
  secrets: string[];
  isShared?: boolean;
  save: (game: Solo) => void;
  onAgain: () => void;
}

function Playing({ game, secrets, isShared, save, onAgain }: Props) {
  // Two keys can arrive before the next render, and the second must see the first.
  const latest = useRef(game);
  latest.current = game;
  const move = (next: Solo) => {
    latest.current = next;
    save(next);
  };
  const round = roundOf(game);
  useLayoutEffect(() => {
    // A friend's word is recorded under its code, so it counts once however often it is opened.
    const id = isShared ? `link-${codeOf(game.secret)}` : undefined;
    if (isOver(round)) recordRound(round, undefined, id);
  }, [isOver(round)]);
  const link = isShared ? puzzleHash(game.secret) : ALONE;
  return (
    <Board
      match={{ round }}
      from={isShared ? "From a friend" : undefined}
      onGuess={(guess) => move(afterGuess(latest.current, guess, secrets))}
      ending={<RoundEnding round={round} link={link} onAgain={onAgain} />}
    >
      <GiveUp onConfirm={() => move({ ...latest.current, gaveUp: true })} />
    </Board>
  );
}
