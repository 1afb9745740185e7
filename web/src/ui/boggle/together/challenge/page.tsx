/** Opens a shared link: an invitation to its board, or the results if we have played that board. */

import { useState } from "preact/hooks";
import { pointsOf } from "../../../../engine/boggle/analysis";
import { parseChallenge } from "../../../../engine/boggle/challenge";
import { formatSeconds } from "../../../../engine/boggle/clock";
import { boardOf, formatLink, type Link } from "../../../../engine/boggle/deal";
import { newGame, solutionOf } from "../../../../engine/boggle/game";
import {
  type BoggleGame,
  gameKey,
  mergePlayers,
  type Player,
} from "../../../../engine/boggle/record";
import { playerId } from "../../../../engine/boggle/results";
import { solve } from "../../../../engine/boggle/solve";
import { lexiconTitle } from "../../../../engine/words/language";
import { saveGame } from "../../../../storage/games";
import { Button } from "../../../kit/Button";
import { Empty, Loading } from "../../../kit/Empty";
import { Page } from "../../../kit/Page";
import { plural } from "../../../kit/text";
import { useAsync } from "../../../kit/useAsync";
import { navigate, type PageProps, type Route } from "../../../shell/router";
import { resultsAddress } from "../../captions";
import { canResume, current, lexiconFor, playedOn, resume, withRequired } from "../../current";
import { Failure } from "../../Failure";
import { Results } from "../Results";

export default function ChallengePage({ route }: PageProps) {
  const { fresh: view, error, loading } = useAsync((signal) => open(route, signal), [route]);
  function playAlone() {
    const { link } = parseChallenge(route.path, route.query);
    navigate(formatLink({ ...link, lexicon: "enable" }));
  }
  const need = "You need it to compare words with the sender.";
  return (
    <Page title="Boggle" class="wide">
      {!!error && (
        <Failure
          title="This link cannot be opened"
          error={error}
          need={need}
          onUseEnable={playAlone}
        />
      )}
      {loading ? <Loading /> : view}
    </Page>
  );
}

/** Returns what to show. If we have played the board, it moves on to that game instead. */
async function open({ path, query }: Route, signal: AbortSignal) {
  const { link: sent, playersOn } = parseChallenge(path, query);
  const lexicon = await lexiconFor(sent);
  const link = { ...sent, lexicon: lexicon.name, edition: lexicon.digest };
  const played = await playedOn(link);
  signal.throwIfAborted();
  // A stored game has its own word list, so a reply still opens after the lexicon has changed.
  const known = played.flatMap((game) => {
    const players = playersOn(solutionOf(game));
    return players ? [{ game, players }] : [];
  });
  const isInLink = ({ game, players }: (typeof known)[number]) =>
    players.some(({ id }) => id === playerId(game.start));
  const own = known.find(isInLink) ?? known.at(0);
  if (own) {
    const ownIds = played.map(({ start }) => playerId(start));
    const others = own.players.filter(({ id }) => !ownIds.includes(id));
    return addPlayers(own.game, others).then(() => null);
  }
  const solution = solve(boardOf(link), lexicon.graph, link.min);
  const others = playersOn(solution);
  if (!others) return <OtherEdition link={link} />;
  const game = newGame({ ...link, seconds: link.seconds ?? 0 }, solution, 0);
  return <Invitation game={await withRequired({ ...game, others }, lexicon)} />;
}

async function addPlayers(game: BoggleGame, players: Player[]): Promise<void> {
  const session = current.peek();
  const isCurrent = session?.game.peek().key === game.key;
  const news = players.length > 0 ? { others: mergePlayers(game.others ?? [], players) } : {};
  if (isCurrent) session.change(news);
  await saveGame({ ...game, ...news });
  const isOver = isCurrent ? session.timeUp.peek() : !canResume(game);
  if (isOver) navigate(resultsAddress(game), { replace: true });
  else resume({ ...game, ...news }, { replace: true });
}

function Invitation({ game }: { game: BoggleGame }) {
  const [isLooking, setLooking] = useState(false);
  const { others = [], seconds } = game;
  if (isLooking) return <Results game={game} players={others} ownWords={[]} />;
  function play() {
    const start = Date.now();
    resume({ ...game, start, changed: start, key: gameKey(start, game.id) }, { replace: true });
  }
  const actions = (
    <>
      <Button kind="primary" icon="play" onClick={play}>
        Play
      </Button>
      {others.length > 1 && (
        <Button kind="quiet" onClick={() => setLooking(true)}>
          I have played it. Show the results
        </Button>
      )}
    </>
  );
  return (
    <Empty icon="people" title="A board to beat" actions={actions}>
      <div class="stack">
        <ul>
          {others.map(({ id, name, words, helped }) => (
            <li key={id}>
              <b>{name}</b> scored {plural(pointsOf(words), "point")}
              {helped && ", with help"}
            </li>
          ))}
        </ul>
        <p>
          {seconds ? `You have ${formatSeconds(seconds)}.` : "There is no timer."} Then you compare
          words, and one that two of you found scores for neither.
        </p>
      </div>
    </Empty>
  );
}

function OtherEdition({ link }: { link: Link }) {
  const play = <Button href={formatLink(link)}>Play the board alone</Button>;
  return (
    <Empty icon="book" title="This link is for another edition" actions={play}>
      The sender’s {lexiconTitle(link.lexicon)} word list has other words on this board than yours,
      so their list cannot be read here.
    </Empty>
  );
}
