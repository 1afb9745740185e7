import { useEffect, useState } from "preact/hooks";
import { goalOf, goalPercent, metricsOf, missedIn } from "../../../engine/boggle/analysis";
import { formatTimer } from "../../../engine/boggle/clock";
import { dealOf, formatLink } from "../../../engine/boggle/deal";
import { scoreOf, wordsLeft } from "../../../engine/boggle/game";
import { rankIn } from "../../../engine/boggle/rank";
import { type BoggleGame, isTimeUp, resultOf } from "../../../engine/boggle/record";
import { GRADES } from "../../../engine/grades";
import { lexiconTitle } from "../../../engine/words/language";
import { fillInGoals, shownIn } from "../../../state/playing";
import type { Session } from "../../../state/session";
import { amendGame } from "../../../storage/games";
import type { Lexicon } from "../../../storage/lexicons";
import { recallSeat } from "../../../storage/seats";
import { settings } from "../../../storage/settings";
import { Card, DeleteButton } from "../../history/cards";
import { Button } from "../../kit/Button";
import { Figures, Meter } from "../../kit/Figures";
import { keepInHistory } from "../../kit/historyState";
import { Icon } from "../../kit/Icon";
import { capitalised, plural } from "../../kit/text";
import { roomAddress } from "../../rooms/useRoom";
import { mayBePlayedLater, useAnswersRead } from "../answersRead";
import { face } from "../BoardView";
import { resultsAddress, standing } from "../captions";
import { canResume, NEW_GAME } from "../current";
import { ResumeButton } from "../ResumeButton";
import { ShareButton } from "../ShareButton";
import { useEveryday, useSolvedGame, worthOf } from "../solved";
import { ROOM } from "../together/addresses";
import { Totals } from "../together/Scores";
import { WordOnBoard } from "../WordOnBoard";
import { PlayedList, PossibleList, type View } from "./WordLists";

interface Props {
  game: BoggleGame;
  /** Given for the current game. */
  session?: Session;
}

/** What a card showed is kept in the page's history entry, for a reload or Back. */
const keptView = (game: BoggleGame): View | undefined => history.state?.[game.key];

const isUnfinished = ({ game, session }: Props): boolean =>
  session ? !isTimeUp(game) : canResume(game);

export function GameCard({ game, session, startsOpen }: Props & { startsOpen?: boolean }) {
  useEffect(() => fillInGoals(game), []);
  const { grade } = settings.value;
  const { regular, overtime } = scoreOf(game);
  const percent = goalPercent(game, grade);
  const goal = `${overtime ? ` +${overtime}` : ""} / ${goalOf(game, grade) ?? "–"} pts`;
  const isOpen = isUnfinished({ game, session });
  const isCutShort = !!game.room && !game.room.isJudged;
  const share = isCutShort ? "Unfinished" : percent === null ? "No goal" : `${percent}% of goal`;
  return (
    <Card
      game={game}
      standing={[<b key="">{regular}</b>, goal]}
      note={isOpen ? leftIn(game) : game.required ? resultOf(game) : share}
      isUnfinished={isOpen}
      meter={<Meter share={(percent ?? 0) / 100} />}
      startsOpen={startsOpen || !!keptView(game)}
    >
      {game.room && game.room.ends > Date.now() && recallSeat("boggle", game.room.code) ? (
        <div class="breakdown">
          <Button href={roomAddress(ROOM, game.room.code)}>Back to room {game.room.code}</Button>
        </div>
      ) : (
        <Breakdown game={game} session={session} />
      )}
    </Card>
  );
}

function leftIn(game: BoggleGame): string {
  if (game.seconds) return `${formatTimer(game.seconds, game.elapsed)} left`;
  return `${plural(wordsLeft(game, shownIn(game)).length, "word")} left`;
}

function Breakdown({ game, session }: Props) {
  const solved = useSolvedGame(game);
  const [view, setView] = useState<View>(keptView(game) ?? { played: !!session });
  const wouldAssist = isUnfinished({ game, session }) && !game.assisted;
  const { tried, invalid, ...metrics } = metricsOf(game, solved.misses);
  const missed = plural(missedIn(game, solved.solution).length, "word");
  useAnswersRead(game.board, !!view.possible && mayBePlayedLater(game));

  function show(changes: View) {
    setView({ ...view, ...changes });
    keepInHistory(game.key, { ...view, ...changes });
  }

  function togglePossible() {
    if (wouldAssist && session) session.change({ assisted: true });
    else if (wouldAssist) amendGame({ ...game, assisted: true });
    show({ possible: !view.possible });
  }

  function chooseTile(tile: number) {
    const folds = wouldAssist ? {} : { played: false, possible: true };
    show({ word: undefined, tile: tile === view.tile ? undefined : tile, ...folds });
  }

  function verdict(word: string): string {
    const { points, grade, fault } = worthOf(solved, word);
    return fault ? capitalised(fault) : plural(points, "point") + (grade ? `, grade ${grade}` : "");
  }

  // The board is hidden while the clock is stopped, so that it cannot be studied.
  const isCovered = wouldAssist && game.seconds > 0 && !session?.running.value;
  const lists = { solved, view, onWord: (word: string) => show({ word }) };
  return (
    <div class="breakdown with-board stack">
      <Facts game={game} session={session} lexicon={solved.lexicon} />
      <WordOnBoard
        board={solved.board}
        lexicon={solved.lexicon}
        word={view.word}
        verdict={verdict}
        deck={view.word && worthOf(solved, view.word).points ? game.lexicon : undefined}
        chosen={view.tile}
        onTile={chooseTile}
        cover={isCovered && <ResumeButton kind="primary" game={game} />}
      >
        <p class="small muted">
          {view.tile === undefined
            ? "Pick a word for its path, or a tile for its missed words."
            : `Possible now lists only words with this ${face(solved.board, view.tile)}.`}
        </p>
      </WordOnBoard>
      <div class="folds">
        <section>
          <Fold
            title="Played"
            note={plural(tried - invalid, "word") + (invalid ? `, ${invalid} invalid` : "")}
            isOpen={!!view.played}
            onToggle={() => show({ played: !view.played })}
          />
          <Figures
            items={[
              ["Potential points", metrics.potential],
              ["Missed suffixes", metrics.suffixes ?? "–"],
              ["Missed subwords", metrics.subwords],
              ["Missed anagrams", metrics.anagrams],
              ["Invalid words", `${invalid}/${tried}`],
            ]}
          />
          {view.played && <PlayedList {...lists} />}
        </section>
        <section>
          <Fold
            title="Possible"
            note={wouldAssist ? "A look counts as help" : `${missed} missed`}
            isOpen={!!view.possible}
            onToggle={togglePossible}
          />
          <Figures
            items={GRADES.map((grade) => [
              grade === "S" ? "All points (S)" : `Points up to ${grade}`,
              game.goals?.[grade] ?? "–",
            ])}
          />
          {view.possible && <PossibleList {...lists} />}
        </section>
      </div>
    </div>
  );
}

function Facts({ game, session, lexicon }: Props & { lexicon?: Lexicon }) {
  const { value: everyday = [] } = useEveryday(game);
  const rank = isTimeUp(game) && everyday.length > 0 && rankIn(game, everyday);
  const isStandIn = lexicon && lexicon.name !== game.lexicon;
  const { regular, overtime } = scoreOf(game);
  return (
    <div class="facts">
      {rank && (
        <p>
          <b>{rank.name}</b>: {Math.floor(100 * rank.share)}% of the everyday points
        </p>
      )}
      <p class="small muted">
        {!game.typed && `Board ${game.id}. `}
        {game.room && `Round ${game.room.number} of ${game.room.rounds}. `}
        {overtime > 0 && `${plural(regular, "point")} in time, and ${overtime} in overtime. `}
        {(game.rival !== null || !isTimeUp(game)) && standing(game)}
        {isStandIn &&
          ` ${lexiconTitle(game.lexicon)} is not installed, so ENABLE stands in. The scores are as recorded.`}
      </p>
      {!!game.room?.totals.length && game.room.rounds > 1 && (
        <Totals
          totals={game.room.totals}
          isFinal={game.room.isJudged && game.room.number === game.room.rounds}
        />
      )}
      <div class="row">
        {(!!game.others?.length || isTimeUp(game)) && (
          <Button icon={game.others?.length ? "people" : "flag"} href={resultsAddress(game)}>
            Results
          </Button>
        )}
        {/* Drilling a game's most valuable misses gives them away, so it waits for the end. */}
        {!isUnfinished({ game, session }) && (
          <Button icon="cards" href={`#/train/practise/${encodeURIComponent(game.key)}`}>
            Practise these
          </Button>
        )}
        <ShareButton icon="share" game={game}>
          Share
        </ShareButton>
        {!session && canResume(game) ? (
          <ResumeButton game={game} />
        ) : (
          <Button icon="refresh" href={session ? NEW_GAME : `${formatLink(dealOf(game))}&again`}>
            {session ? "New game" : "Play again"}
          </Button>
        )}
        {!session && <DeleteButton game={game} />}
      </div>
    </div>
  );
}

function Fold(props: { title: string; note: string; isOpen: boolean; onToggle: () => void }) {
  return (
    <h3>
      <button type="button" class="fold line" aria-expanded={props.isOpen} onClick={props.onToggle}>
        {props.title} <span class="field-hint">{props.note}</span>
        <Icon name="down" />
      </button>
    </h3>
  );
}
