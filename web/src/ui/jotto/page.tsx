import type { WordGame } from "../../engine/games";
import type { Variant } from "../../engine/guessing/variants";
import { type Duel, JOTTO } from "../../engine/jotto/duel";
import { listsOf } from "../guessing/coach";
import { Frame } from "../guessing/Frame";
import { TurnRow } from "../guessing/TurnRow";
import { idOf, useGame } from "../kit/useGame";
import { WithWords } from "../kit/WithWords";
import type { PageProps } from "../shell/router";
import { Game } from "./Game";
import { Setup } from "./Setup";
import "./jotto.css";

export default function JottoPage({ route }: PageProps) {
  return (
    <Frame
      rules={JOTTO}
      route={route}
      bars={[6, 7, 8, 9, 10, 11, 12]}
      help={{ title: "How to play", icon: "help", body: <Help /> }}
    >
      {(variant) => <Play route={route} variant={variant} />}
    </Frame>
  );
}

function Play({ route, variant }: PageProps & { variant: Variant }) {
  const fits = (record: WordGame): record is Duel =>
    "theirs" in record &&
    !record.elsewhere &&
    (record.language === variant.language || idOf(record) === route.query.get("game"));
  const [duel, save] = useGame("jotto", fits);
  if (duel === undefined) return null;
  return (
    <WithWords from={listsOf(duel ?? variant)}>
      {(lists) =>
        duel ? (
          <Game key={duel.key} duel={duel} lists={lists} save={save} />
        ) : (
          <Setup variant={variant} lists={lists} onStart={save} />
        )
      }
    </WithWords>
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
