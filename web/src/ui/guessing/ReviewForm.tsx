import { useState } from "preact/hooks";
import { faultIn, type PlayedGame, readPastedGame } from "../../engine/guessing/pasted";
import { isOver } from "../../engine/guessing/progress";
import { GAMES, type Rules } from "../../engine/guessing/variants";
import { allGames } from "../../storage/games";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { keepInHistory } from "../kit/historyState";
import { HistoryLink } from "../kit/Record";
import { Fault } from "../kit/Trouble";
import { messageOf } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { reviewAndKeep } from "./elsewhere";

interface Props {
  rules: Rules;
  /** A game from a link, which cannot be reviewed until it is corrected. */
  given?: PlayedGame;
}

export function ReviewForm({ rules, given }: Props) {
  const typed = history.state?.typed;
  const [guesses, setGuesses] = useState<string>(typed?.guesses ?? given?.guesses.join(" ") ?? "");
  const [secret, setSecret] = useState<string>(typed?.secret ?? given?.secret ?? "");
  const [fault, setFault] = useState(given && !typed ? faultIn(rules, given) : undefined);
  const past = useAsync(() => allGames(rules.game), [rules.game]).value ?? [];
  const submit = () => {
    try {
      const own = past.flatMap((game) =>
        "summary" in game || game.language !== rules.language || !isOver(game) ? [] : [game],
      );
      const game = readPastedGame(rules, guesses, secret, own);
      keepInHistory("typed", { guesses, secret }); // for the Back button
      reviewAndKeep({ ...rules, evil: false }, game);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <>
      <form class="card stack" onSubmit={submit}>
        <h2>Review a game from anywhere</h2>
        <Field
          label="Your guesses, in order"
          rows={4}
          placeholder={`crane moist shout${GAMES[rules.game].isPlaced ? "\nYou can paste a shared grid too" : ""}`}
          value={guesses}
          onInput={setGuesses}
        />
        <Field
          label="The secret"
          placeholder="Leave empty if you found it"
          value={secret}
          onInput={setSecret}
        />
        <Fault>{fault}</Fault>
        <Button kind="primary" type="submit">
          Review
        </Button>
      </form>
      <HistoryLink game={rules.game} />
    </>
  );
}
