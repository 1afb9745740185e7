import { useEffect, useMemo, useState } from "preact/hooks";
import { goalPercent, metricsOf, missedIn, nearMisses } from "../../../engine/boggle/analysis";
import { parseBoard } from "../../../engine/boggle/board";
import { dealOf, formatLink } from "../../../engine/boggle/deal";
import { isTimeUp, rulesOf, scoreOf, shownOf } from "../../../engine/boggle/game";
import type { GameRecord } from "../../../engine/boggle/record";
import { wordsOf } from "../../../engine/boggle/solve";
import { GRADES } from "../../../engine/grades";
import { deleteGame, gamesChanged, saveGame } from "../../../storage/games";
import { mayShow, settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Figures, Meter } from "../../kit/Figures";
import { keepInHistory } from "../../kit/historyState";
import { Icon } from "../../kit/Icon";
import { useLexicon, useValues } from "../../kit/lexicon";
import { plural } from "../../kit/text";
import { toast } from "../../kit/toast";
import { useAnswersRead } from "../answersRead";
import { dateOf, resultsAddress, standing, titleOf } from "../captions";
import { canResume, NEW_GAME } from "../current";
import { ResumeButton } from "../ResumeButton";
import { ShareButton } from "../ShareButton";
import type { Session } from "../session";
import { PractiseButton } from "../train/Links";
import { Explorer } from "./Explorer";
import { type Choice, PlayedList, PossibleList, type SolvedGame } from "./WordLists";

interface Props {
  game: GameRecord;
  /** Given for the current game. */
  session?: Session;
}

/** The page's history state names the game whose Possible is open, so that a reload keeps it. */
const wasPossibleOpen = (game: GameRecord): boolean => history.state?.possible === game.key;

const isUnfinished = ({ game, session }: Props): boolean =>
  session ? !session.timeUp.value : canResume(game);

export function GameCard({ game, session }: Props) {
  const [isOpen, setOpen] = useState(session !== undefined || wasPossibleOpen(game));
  const { grade } = settings.value;
  const percent = goalPercent(game, grade);
  return (
    <article class="game-card">
      <h2>
        <button
          type="button"
          class="game-head"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span>
            <b class="word">{titleOf(game)}</b>
            <span class="field-hint">
              {dateOf(game)} {game.assisted && <span class="badge">Assisted</span>}{" "}
              {isUnfinished({ game, session }) && <span class="badge">Unfinished</span>}
            </span>
          </span>
          <span class="number">
            <b>{scoreOf(game).total}</b> / {game.goals?.[grade] ?? "–"} pts
            <span class="field-hint">{percent === null ? "No goal" : `${percent}% of goal`}</span>
          </span>
          <Icon name="down" />
          <Meter share={(percent ?? 0) / 100} />
        </button>
      </h2>
      {isOpen && <Breakdown game={game} session={session} />}
    </article>
  );
}

/** A game with its board, words and near misses. */
function useSolvedGame(game: GameRecord): SolvedGame {
  const { dice } = rulesOf(game);
  const lexicon = useLexicon(game.lexicon);
  const values = useValues(lexicon, dice);
  const words = useMemo(() => {
    const board = parseBoard(game.board);
    const solution = shownOf(game, wordsOf(game, lexicon?.graph), mayShow);
    return { board, solution, misses: nearMisses(game, solution) };
  }, [game.entries, lexicon]);
  return { game, lexicon, values, ...words };
}

const playedNote = ({ tried, invalid }: { tried: number; invalid: number }) =>
  plural(tried - invalid, "word") + (invalid ? `, ${invalid} invalid` : "");

function Breakdown({ game, session }: Props) {
  const solved = useSolvedGame(game);
  const [choice, choose] = useState<Choice>({});
  const [shown, setShown] = useState({
    played: session !== undefined,
    possible: wasPossibleOpen(game),
  });
  useEffect(() => {
    if (shown.possible === wasPossibleOpen(game)) return;
    keepInHistory("possible", shown.possible && game.key);
  }, [shown.possible]);
  const wouldAssist = isUnfinished({ game, session }) && !game.assisted;
  const metrics = metricsOf(game, solved.misses);

  useAnswersRead(game.board, shown.possible && game.entries.length === 0);

  function togglePossible() {
    if (wouldAssist && session) session.change({ assisted: true });
    else if (wouldAssist) changeHistory(saveGame({ ...game, assisted: true }));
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
              ["Missed suffixes", metrics.suffixes],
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
        {overtime > 0 && `${plural(regular, "point")} in time, and ${overtime} in overtime. `}
        {(game.rival !== null || !isTimeUp(game)) && standing(game)}
        {standIn !== game.lexicon &&
          ` ${game.lexicon.toUpperCase()} is not installed, so ENABLE stands in. The scores are as recorded.`}
      </p>
      <div class="row">
        {!!game.others?.length && (
          <Button icon="people" href={resultsAddress(game)}>
            Results
          </Button>
        )}
        {!isUnfinished({ game, session }) && <PractiseButton game={game} />}
        <ShareButton icon="share" game={game}>
          Share
        </ShareButton>
        {!session && canResume(game) ? (
          <ResumeButton game={game} />
        ) : (
          <Button icon="refresh" href={session ? NEW_GAME : formatLink(dealOf(game))}>
            {session ? "New game" : "Play again"}
          </Button>
        )}
        {!session && (
          <Button icon="close" onClick={() => remove(game)}>
            Delete
          </Button>
        )}
      </div>
    </div>
  );
}

async function remove(game: GameRecord): Promise<void> {
  await changeHistory(deleteGame(game.key));
  toast("Game deleted", { label: "Undo", run: () => changeHistory(saveGame(game)) });
}

/** Reloads the list of games once a change to it is stored. */
const changeHistory = (change: Promise<unknown>) => change.then(() => gamesChanged.value++);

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
