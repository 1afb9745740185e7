import { useEffect, useMemo, useState } from "preact/hooks";
import { goalPercent, metricsOf, missedIn, nearMisses } from "../../../engine/boggle/analysis";
import { formatTimer } from "../../../engine/boggle/clock";
import { dealOf, formatLink } from "../../../engine/boggle/deal";
import { boardIn, rulesOf, scoreOf, wordsLeft } from "../../../engine/boggle/game";
import { type BoggleGame, isTimeUp, resultOf } from "../../../engine/boggle/record";
import { wordsOf } from "../../../engine/boggle/solve";
import { GRADES } from "../../../engine/grades";
import { lexiconTitle } from "../../../engine/words/language";
import { fillInGoals, shownIn } from "../../../state/playing";
import type { Session } from "../../../state/session";
import { amendGame } from "../../../storage/games";
import { recallSeat } from "../../../storage/seats";
import { settings } from "../../../storage/settings";
import { Card, DeleteButton } from "../../history/cards";
import { Button } from "../../kit/Button";
import { Figures, Meter } from "../../kit/Figures";
import { keepInHistory } from "../../kit/historyState";
import { Icon } from "../../kit/Icon";
import { useLexicon, useValues } from "../../kit/lexicon";
import { plural } from "../../kit/text";
import { roomAddress } from "../../rooms/useRoom";
import { mayBePlayedLater, useAnswersRead } from "../answersRead";
import { hasResults, resultsAddress, standing } from "../captions";
import { canResume, NEW_GAME } from "../current";
import { ResumeButton } from "../ResumeButton";
import { ShareButton } from "../ShareButton";
import { ROOM } from "../together/addresses";
import { Totals } from "../together/Scores";
import { Explorer } from "./Explorer";
import { type Choice, PlayedList, PossibleList, type SolvedGame } from "./WordLists";

interface Props {
  game: BoggleGame;
  /** Given for the current game. */
  session?: Session;
}

/** The page's history state names the game whose Possible is open, so that a reload keeps it. */
const wasPossibleOpen = (game: BoggleGame): boolean => history.state?.possible === game.key;

const isUnfinished = ({ game, session }: Props): boolean =>
  session ? !session.timeUp.value : canResume(game);

export function GameCard({ game, session }: Props) {
  // The current game starts open if the player came from its board, even after a reload.
  const isScore = !!session && (session.attended.peek() || !!history.state?.isScore);
  useEffect(() => void (isScore && keepInHistory("isScore", true)), []);
  useEffect(() => fillInGoals(game), []);
  const { grade } = settings.value;
  const percent = goalPercent(game, grade);
  const isOpen = isUnfinished({ game, session });
  const isCutShort = !!game.room && !game.room.isJudged;
  const share = isCutShort ? "Unfinished" : percent === null ? "No goal" : `${percent}% of goal`;
  return (
    <Card
      game={game}
      standing={[<b key="">{scoreOf(game).total}</b>, ` / ${game.goals?.[grade] ?? "–"} pts`]}
      note={isOpen ? leftIn(game, session?.elapsed.value) : game.required ? resultOf(game) : share}
      isUnfinished={isOpen}
      meter={<Meter share={(percent ?? 0) / 100} />}
      startsOpen={isScore || wasPossibleOpen(game)}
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

function leftIn(game: BoggleGame, elapsed = game.elapsed): string {
  if (game.seconds) return `${formatTimer(game.seconds, elapsed)} left`;
  return `${plural(wordsLeft(game, shownIn(game)).length, "word")} left`;
}

/** A game with its board, words and near misses. */
function useSolvedGame(game: BoggleGame): SolvedGame {
  const { dice, language } = rulesOf(game);
  const lexicon = useLexicon(game.lexicon, language);
  const values = useValues(lexicon, dice);
  const words = useMemo(() => {
    const board = boardIn(game);
    const solution = shownIn(game, wordsOf(game, lexicon?.graph));
    return { board, solution, misses: nearMisses(game, solution) };
  }, [game.entries, lexicon]);
  return { game, lexicon, values, ...words };
}

const playedNote = ({ tried, invalid }: { tried: number; invalid: number }) =>
  plural(tried - invalid, "word") + (invalid ? `, ${invalid} invalid` : "");

function Breakdown({ game, session }: Props) {
  const solved = useSolvedGame(game);
  const [choice, choose] = useState<Choice>({});
  const [shown, setShown] = useState({ played: !!session, possible: wasPossibleOpen(game) });
  useEffect(() => {
    if (shown.possible === wasPossibleOpen(game)) return;
    keepInHistory("possible", shown.possible && game.key);
  }, [shown.possible]);
  const wouldAssist = isUnfinished({ game, session }) && !game.assisted;
  const metrics = metricsOf(game, solved.misses);

  useAnswersRead(game.board, shown.possible && mayBePlayedLater(game));

  function togglePossible() {
    if (wouldAssist && session) session.change({ assisted: true });
    else if (wouldAssist) amendGame({ ...game, assisted: true });
    setShown({ ...shown, possible: !shown.possible });
  }

  function chooseTile(tile: number) {
    choose({ tile: tile === choice.tile ? undefined : tile });
    if (!wouldAssist) setShown({ played: false, possible: true });
  }

  const lists = { solved, choice, onWord: (word: string) => choose({ ...choice, word }) };
  return (
    <div class="breakdown">
      <Facts game={game} session={session} standIn={solved.lexicon?.name} />
      <Explorer
        solved={solved}
        choice={choice}
        onTile={chooseTile}
        isCovered={wouldAssist && game.seconds > 0 && !session?.running.value}
      />
      <div class="folds">
        <section>
          <Fold
            title="Played"
            note={playedNote(metrics)}
            isOpen={shown.played}
            onToggle={() => setShown({ ...shown, played: !shown.played })}
          />
          <Figures
            items={[
              ["Potential points", metrics.potential],
              ["Missed suffixes", metrics.suffixes ?? "–"],
              ["Missed subwords", metrics.subwords],
              ["Missed anagrams", metrics.anagrams],
              ["Invalid words", `${metrics.invalid}/${metrics.tried}`],
            ]}
          />
          {shown.played && <PlayedList {...lists} />}
        </section>
        <section>
          <Fold
            title="Possible"
            note={
              wouldAssist
                ? "A look counts as help"
                : `${plural(missedIn(game, solved.solution).length, "word")} missed`
            }
            isOpen={shown.possible}
            onToggle={togglePossible}
          />
          <Figures
            items={GRADES.map((grade) => [
              grade === "S" ? "All points (S)" : `Points up to ${grade}`,
              game.goals?.[grade] ?? "–",
            ])}
          />
          {shown.possible && <PossibleList {...lists} />}
        </section>
      </div>
    </div>
  );
}

function Facts({ game, session, standIn = game.lexicon }: Props & { standIn?: string }) {
  const { regular, overtime } = scoreOf(game);
  return (
    <div class="facts">
      <p class="small muted">
        {!game.typed && `Board ${game.id}. `}
        {game.room && `Round ${game.room.number} of ${game.room.rounds}. `}
        {overtime > 0 && `${plural(regular, "point")} in time, and ${overtime} in overtime. `}
        {(game.rival !== null || !isTimeUp(game)) && standing(game)}
        {standIn !== game.lexicon &&
          ` ${lexiconTitle(game.lexicon)} is not installed, so ENABLE stands in. The scores are as recorded.`}
      </p>
      {!!game.room?.totals.length && game.room.rounds > 1 && (
        <Totals
          totals={game.room.totals}
          isFinal={game.room.isJudged && game.room.number === game.room.rounds}
        />
      )}
      <div class="row">
        {(!!game.others?.length || (hasResults(game) && isTimeUp(game))) && (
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
      <button type="button" class="fold" aria-expanded={props.isOpen} onClick={props.onToggle}>
        {props.title} <span class="field-hint">{props.note}</span>
        <Icon name="down" />
      </button>
    </h3>
  );
}
