import type { ComponentChildren, DOMAttributes } from "preact";
import { type Board, rowCount, spelling } from "../../engine/boggle/board";
import { allTiles, type Path, placeOf } from "../../engine/boggle/paths";
import { classes } from "../kit/text";
import "./board.css";

const LETTER_RADIUS = 0.37;

interface Props extends DOMAttributes<HTMLFieldSetElement> {
  board: Board;
  path?: Path;
  /** Numbers the path's tiles, since its lines may cross. */
  isNumbered?: boolean;
  /** For each tile, how red it is, from 0 to 1. */
  heat?: number[];
  /** For each tile, the quarter turns of its letter. */
  turns?: number[];
  /** The tiles that no required word still needs. */
  faded?: number[];
  /** The path of a word that has just scored. Its tiles jump in turn, and higher if it is long. */
  cheer?: Path;
  /** A highlighted tile, separate from any path. */
  chosen?: number;
  /** Makes the tiles buttons. */
  onTile?: (tile: number, event: MouseEvent) => void;
  /** Takes the tiles out of the tab order, for screens where a word can be typed. */
  skipTab?: boolean;
  /** Shown over the board, whose letters are then hidden. */
  cover?: ComponentChildren;
}

export function BoardView({ board, path = [], faded = [], cheer = [], ...props }: Props) {
  const { isNumbered, heat, turns, chosen, onTile, skipTab, cover, ...rest } = props;
  const Tile = onTile && !cover ? "button" : "span";
  const asButton = (tile: number) => ({
    type: "button" as const,
    tabIndex: skipTab ? -1 : 0,
    "aria-label": describe(board, tile) + (faded.includes(tile) ? ", no longer needed" : ""),
    "aria-pressed": skipTab ? path.includes(tile) : tile === chosen,
    onClick: (event: MouseEvent) => onTile?.(tile, event),
  });
  return (
    <fieldset
      aria-label="Board"
      class={classes("board", turns && "turned", !!cover && "covered")}
      style={{ "--columns": board.columns, "--rows": rowCount(board), "--cheer": cheer.length }}
      data-no-swipe
      {...rest}
    >
      {allTiles(board).map((tile) => (
        <Tile
          key={tile}
          class={classes(
            "tile glyph",
            path.includes(tile) && "on",
            tile === path[0] && "first",
            isNumbered && tile === path.at(-1) && "last",
            tile === chosen && "chosen",
            faded.includes(tile) && "faded",
            cheer.includes(tile) && "cheering",
          )}
          data-step={isNumbered && path.includes(tile) ? path.indexOf(tile) + 1 : undefined}
          style={{
            "--heat": heat?.[tile] ?? 0,
            "--turns": turns?.[tile] ?? 0,
            "--step": cheer.indexOf(tile),
          }}
          {...(Tile === "button" ? asButton(tile) : {})}
        >
          {!cover && <span data-letter={spelling(board, tile)}>{face(board, tile)}</span>}
        </Tile>
      ))}
      {path.length > 1 && <Trail board={board} path={path} />}
      {cover && <div class="board-cover stack">{cover}</div>}
    </fieldset>
  );
}

/** A board that is as large as the rest of a play screen allows. */
export const Stage = (props: Props) => (
  <div class="stage" style={{ "--shape": props.board.columns / rowCount(props.board) }}>
    <div class="tray">
      <BoardView {...props} />
    </div>
  </div>
);

/** Draws a line from each tile to the next, stopping short of their letters. */
function Trail({ board, path }: { board: Board; path: Path }) {
  const bridges = path.slice(1).map((tile, step) => {
    const [[x, y], [u, v]] = [placeOf(board, path[step] ?? tile), placeOf(board, tile)];
    const inset = LETTER_RADIUS / Math.hypot(u - x, v - y);
    const [across, down] = [inset * (u - x), inset * (v - y)];
    return `M${x + across},${y + down}L${u - across},${v - down}`;
  });
  return (
    <svg class="trail" viewBox={`-0.5 -0.5 ${board.columns} ${rowCount(board)}`} aria-hidden="true">
      <path d={bridges.join("")} />
    </svg>
  );
}

export const face = (board: Board, tile: number): string =>
  spelling(board, tile).replace("QU", "Qu");

function describe(board: Board, tile: number): string {
  const [x, y] = placeOf(board, tile);
  return `${face(board, tile)}, row ${y + 1}, column ${x + 1}`;
}
