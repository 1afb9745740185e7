import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOver, turnsIn } from "../../engine/guessing/progress";
import { LIMIT, type WordleGame } from "../../engine/wordle/game";
import { ColourTiles, DraftTiles, LetterTiles } from "../guessing/Tiles";
import type { Refusal } from "../guessing/useGuessing";
import { classes } from "../kit/text";

interface Props {
  game: WordleGame;
  draft: string;
  refusal: Refusal;
  /** Called with the number of rows each time that their tiles finish turning over. */
  onTurned: (rows: number) => void;
}

export function Board({ game, draft, refusal, onTurned }: Props) {
  const turns = turnsIn<string>(game);
  const board = useRef<HTMLElement>(null);
  const [resumedAt] = useState(turns.length);
  useLayoutEffect(() => {
    const motions = board.current?.getAnimations({ subtree: true }) ?? [];
    Promise.allSettled(motions.map(({ finished }) => finished)).then(() => onTurned(turns.length));
  }, [turns.length]);
  const row = (_: unknown, at: number) => {
    const turn = turns[at];
    if (turn) {
      const look = classes(at >= resumedAt && "turning", turn.guess === game.secret && "winning");
      return <ColourTiles key={at} turn={turn} class={look} />;
    }
    if (at > turns.length || isOver(game)) return <LetterTiles key={at} word="" />;
    return <DraftTiles key={at} draft={draft} refusal={refusal} />;
  };
  return (
    <div class="wordle-stage">
      <section class="wordle-board stack" aria-label="Board" ref={board}>
        {Array.from({ length: LIMIT }, row)}
      </section>
    </div>
  );
}
