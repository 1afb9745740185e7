/** Help in steps for a game with no timer: the words left, where one starts, and then that word. */

import { helpIn } from "../../../engine/boggle/puzzle";
import { nextStep } from "../../../engine/help";
import { languageOf } from "../../../engine/words/language";
import type { Session } from "../../../state/session";
import { Help } from "../../kit/Help";
import { useLexicon } from "../../kit/lexicon";
import { plural } from "../../kit/text";
import { clueTo } from "../clue";

export function PuzzleHelp({ session }: { session: Session }) {
  const [game, left] = [session.game.value, session.left.value];
  const { word, taken } = helpIn(game, left);
  const clue = clueTo(word, useLexicon(game.lexicon, languageOf(game.language)));
  const initials = left.map((each) => each.charAt(0));
  const counts = [...new Set(initials)].map(
    (letter) => `${letter}\u00a0${initials.filter((each) => each === letter).length}`,
  );
  const nudge = `A word of ${word.length} letters starts on the marked ${word[0]}.`;
  return (
    <Help
      steps={[
        [
          "Count the words",
          `${plural(left.length, "word")} left. By first letter: ${counts.join(", ")}.`,
        ],
        ["Give me a nudge", clue ? `${nudge} Clue: ${clue}` : nudge],
        ["Show the word", `It is ${word}.`],
      ]}
      taken={taken}
      isDaily={!!game.day}
      onStep={() => session.change(nextStep(game, word))}
    />
  );
}
