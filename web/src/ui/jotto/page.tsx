import type { WordLists } from "../../engine/guessing/vocabulary";
import { type Duel, JOTTO } from "../../engine/jotto/duel";
import { Frame } from "../guessing/Frame";
import { TurnRow } from "../guessing/TurnRow";
import { useGame } from "../kit/useGame";
import type { PageProps } from "../shell/router";
import { Game } from "./Game";
import { Setup } from "./Setup";
import "./jotto.css";

export default function JottoPage({ route }: PageProps) {
  return (
    <Frame
      title="Jotto"
      rules={JOTTO}
      route={route}
      plays={[["", "Play"]]}
      bars={[6, 7, 8, 9, 10, 11, 12]}
      help={{ title: "How to play", icon: "help", body: <Help /> }}
    >
      {(lists) => <Play key={route} lists={lists} />}
    </Frame>
  );
}

function Play({ lists }: { lists: WordLists }) {
  const [duel, save] = useGame("jotto", (record): record is Duel => "theirs" in record);
  if (duel === undefined) return null;
  return duel ? (
    <Game key={duel.key} duel={duel} lists={lists} save={save} />
  ) : (
    <Setup lists={lists} onStart={save} />
  );
}

function Help() {
  return (
    <>
      <p>
        You and the computer each hide a five-letter word, and take turns to guess. The first to
        name the other's word wins.
      </p>
      <p>
        A guess earns a jot for each letter that it shares with the word, in any place. Letters pair
        off one to one. If the word is SMILE, one S and the L count here:
      </p>
      <TurnRow turn={{ guess: "GLASS", reply: 2 }} />
      <p>
        Five jots may be an anagram, so only the word itself wins. A guess with no jots is a gift:
        cross its letters out on the scratch pad. If you miscount, tap the count to change it.
      </p>
    </>
  );
}
