/** Plays the words of a link in order, in either game, and ends on a summary. */

import type { ComponentChildren } from "preact";
import { InputError } from "../../engine/errors";
import { outcomeOf, type WordGame } from "../../engine/games";
import { DAMAGED } from "../../engine/linkText";
import {
  type InList,
  listNumber,
  setCode,
  type WordSet,
  wordSetIn,
} from "../../engine/setwords/link";
import { faultOf, type SetGame } from "../../engine/setwords/pasted";
import { gamesIn, nextPlace } from "../../engine/setwords/progress";
import { ENGLISH, fold, type Language } from "../../engine/words/language";
import { allGames } from "../../storage/games";
import { resultOf } from "../history/captions";
import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import type { EndingProps } from "../kit/Ending";
import { linkTo, share } from "../kit/share";
import { capitalised, messageOf } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { AFRESH, idOf } from "../kit/useGame";
import { WordsIn } from "../kit/WordLink";
import { navigate, route } from "../shell/router";
import "./setwords.css";

/** A secret to play. A link to one word with no clue gives no `list`. */
export interface Given {
  secret: string;
  language: Language;
  list?: InList;
  /** What the link changes in the game's ending. */
  ending: Partial<Pick<EndingProps, "written" | "again" | "onAgain">>;
}

interface Props {
  game: SetGame;
  code: string;
  /** Gives the secret in a code of version 1, which differs between the games. */
  readVersion1: (code: string) => string | undefined;
  /** Fetches what a secret needs. A list does that at once, so that it can be finished offline. */
  fetchFor?: (secret: string, language: Language) => Promise<unknown>;
  children: (given: Given) => ComponentChildren;
}

function read({ game, code, readVersion1 }: Props): WordSet {
  const set = code.startsWith("1")
    ? { language: ENGLISH, entries: [{ secret: readVersion1(code) ?? "" }] }
    : wordSetIn(code);
  if (set.entries.some((entry) => faultOf(entry, game, set.language)))
    throw new InputError(DAMAGED);
  return set;
}

export function SetPlay(props: Props) {
  let set: WordSet;
  try {
    set = read(props);
  } catch (error) {
    const other = <Button href={`#/${props.game}?${AFRESH}`}>Play another word</Button>;
    return (
      <Empty icon="alert" title="That link does not open" actions={other}>
        <p role="alert">{messageOf(error)}</p>
      </Empty>
    );
  }
  const [first, second] = set.entries;
  const isList = !first || first.clue || second;
  return (
    <WordsIn.Provider value={set.language}>
      {isList ? <List {...props} set={set} /> : props.children(givenAt(set, 0))}
    </WordsIn.Provider>
  );
}

function givenAt({ language, entries }: WordSet, at: number, button?: Given["ending"]): Given {
  const written = entries[at]?.secret ?? "";
  return { secret: fold(language, written), language, ending: { written, ...button } };
}

function List({ game, set, fetchFor, children }: Props & { set: WordSet }) {
  const { language, entries } = set;
  const code = setCode(set);
  const hash = `#/${game}?puzzle=${code}`;
  const secrets = entries.map(({ secret }) => fold(language, secret));
  useAsync(() => Promise.all(secrets.map((secret) => fetchFor?.(secret, language))), []);
  const found = useAsync(async () => {
    const games = gamesIn(code, await allGames(game));
    // A reload shows the game that was on show, and History asks for one by its ID.
    const id = history.state?.game ?? route.peek().query.get("game");
    const asked = [...games].find(([, each]) => idOf(each) === id)?.[0];
    const next = nextPlace(games);
    // Places count on through each replay of the list, so a lap starts at a multiple of its length.
    const nextLap = Math.ceil(next / entries.length) * entries.length;
    const isAfresh = location.hash.endsWith(AFRESH);
    const isDone = next > 0 && next === nextLap && asked === undefined && !isAfresh;
    return { games, place: asked ?? (isAfresh ? nextLap : next), isDone };
  }, []).value;
  if (!found) return null;
  const { games, place, isDone } = found;
  if (isDone) {
    const played = entries.map((_, at) => games.get(place - entries.length + at));
    return <Summary game={game} set={set} played={played} hash={hash} />;
  }
  const at = place % entries.length;
  const nextButton = {
    again: at + 1 < entries.length ? "Next word" : "See how you did",
    onAgain: () => navigate(hash, { replace: true }),
  };
  return (
    <>
      <p class="set-clue centred">
        <span class="badge">{entries[1] ? `Word ${at + 1} of ${entries.length}` : "Clue"}</span>{" "}
        <span lang={language.code}>{entries[at]?.clue}</span>
      </p>
      {children({ ...givenAt(set, at, nextButton), list: { code, place } })}
    </>
  );
}

interface SummaryProps extends Pick<Props, "game"> {
  set: WordSet;
  /** The game of each entry, unless it has been deleted. */
  played: (WordGame | undefined)[];
  hash: string;
}

function Summary({ game, set, played, hash }: SummaryProps) {
  const wins = played.map((each) => !!each && outcomeOf(each).won);
  const results = played.map((each) => (each ? resultOf(each) : "Not played"));
  const score = `${wins.filter(Boolean).length} of ${played.length} solved`;
  /** Other players may read what is shared, so there a missed word goes by its clue. */
  function send(missedBy: "clue" | "secret"): void {
    const lines = set.entries.map((entry, at) => {
      const name = !wins[at] && entry[missedBy];
      return `${wins[at] ? "🟩" : "⬛"} ${at + 1}. ${results[at]}${name ? ` (${name})` : ""}`;
    });
    const title = `${capitalised(game)} list ${listNumber(setCode(set))}: ${score}`;
    share([title, ...lines].join("\n"), linkTo(hash));
  }
  return (
    <section class="set-summary stack">
      <h2 class="title centred">{score}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="set-entries numbered" tabIndex={0} aria-label="Results">
        {set.entries.map(({ secret }, at) => (
          <li key={at}>
            <b class="word">{secret}</b>{" "}
            <span class={wins[at] ? "badge found" : "badge missed"}>{results[at]}</span>
          </li>
        ))}
      </ol>
      <div class="actions">
        <Button href={`${hash}&${AFRESH}`}>Play again</Button>
        <Button kind="primary" icon="share" onClick={() => send("clue")}>
          Share
        </Button>
      </div>
      {wins.includes(false) && (
        <Button kind="quiet" onClick={() => send("secret")}>
          Tell the setter what I missed
        </Button>
      )}
    </section>
  );
}
