import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOver, turnsIn } from "../../engine/guessing/progress";
import { GAMES } from "../../engine/guessing/variants";
import type { WordleGame } from "../../engine/wordle/game";
import { ColourTiles, LetterTiles } from "../guessing/Tiles";
import { classes } from "../kit/text";

interface Props {
  game: WordleGame;
  /** The row that is being typed. */
  children: ComponentChildren;
  /** Called with the number of rows each time that their tiles finish turning over. */
  onTurned: (rows: number) => void;
}

export function Board({ game, children, onTurned }: Props) {
  const turns = turnsIn<string>(game);
  const { length } = game.secret;
  // An evil game has no limit, so its board grows and scrolls.
  const rows = Math.max(GAMES.wordle.limit, turns.length + Number(!isOver(game)));
  const isLong = rows > GAMES.wordle.limit;
  const board = useRef<HTMLElement>(null);
  const [resumedAt] = useState(turns.length);
  useLayoutEffect(() => {
    board.current?.parentElement?.scrollTo(0, board.current.scrollHeight);
    const motions = board.current?.getAnimations({ subtree: true }) ?? [];
    Promise.allSettled(motions.map(({ finished }) => finished)).then(() => onTurned(turns.length));
  }, [turns.length]);
  const row = (_: unknown, at: number) => {
    const turn = turns[at];
    if (turn) {
      const look = classes(at >= resumedAt && "turning", turn.guess === game.secret && "winning");
      return <ColourTiles key={at} turn={turn} class={look} />;
    }
    if (at > turns.length || isOver(game)) return <LetterTiles key={at} word="" length={length} />;
    return children;
  };
  return (
    <div
      class={classes("wordle-stage", isLong && "long")}
      style={{ "--length": length }}
      tabIndex={isLong ? 0 : undefined}
    >
      <section class="wordle-board stack" aria-label="Board" ref={board}>
        {Array.from({ length: rows }, row)}
      </section>
    </div>
  );
}
