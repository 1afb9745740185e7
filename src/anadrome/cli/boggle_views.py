"""What the Boggle commands print, as text and as JSON."""

import os
import shlex
import sys
from dataclasses import asdict
from itertools import groupby, islice
from subprocess import list2cmdline
from textwrap import fill
from typing import TYPE_CHECKING, Any

from rich import box
from rich.columns import Columns
from rich.table import Table
from rich.text import Text

from anadrome.boggle import Board, GameId, Solution, Standing
from anadrome.boggle.rules import letters_of
from anadrome.cli.output import console, one_in
from anadrome.lexicon.common import is_offensive
from anadrome.runtime.errors import as_text, count

if TYPE_CHECKING:  # these load NumPy, which solving one board does not need
    from anadrome.boggle import Distribution, Simulation
    from anadrome.study import WordValue

_PERCENTILES = (1, 10, 50, 90, 99)
_MISSED_SHOWN = 10


def solution_json(solution: Solution) -> dict[str, Any]:
    return {
        "board": str(solution.board),
        "min_length": solution.min_length,
        "points": solution.points,
        "words": [asdict(find) for find in solution.words],
    }


def show_board(board: Board) -> None:
    tiles = Table(box=box.ROUNDED, show_header=False, style="dim")
    for row in board.rows:
        tiles.add_row(" ".join(f"{letters_of(tile, board.language).title():2}" for tile in row))
    console().print(tiles)


def show_totals(solution: Solution) -> None:
    print(f"{count(len(solution.words), 'word')}, {count(solution.points, 'point')}")


def how_to_solve(
    game: Board | GameId,
    lexicon: str | None,
    min_length: int | None = None,
    language: str | None = None,
) -> str:
    """The command that lists the words that were just counted."""
    command = ["anadrome", "boggle", "solve", str(game)]
    if lexicon not in (None, "enable"):
        command += ["--lexicon", str(lexicon)]
    if language:
        command += ["--language", language]
    if min_length is not None:
        command += ["--min", str(min_length)]
    return f"For its words: {(list2cmdline if os.name == 'nt' else shlex.join)(command)}"


def show_words(solution: Solution) -> None:
    """The words by length, the longest last so that they stay in view."""
    shortest_first = sorted(solution.words, key=lambda find: len(find.word))
    width = max(40, console().width)
    for length, finds in groupby(shortest_first, key=lambda find: len(find.word)):
        label, words = f"{length:2} letters  ", " ".join(find.word for find in finds)
        print(fill(words, width, initial_indent=label, subsequent_indent=" " * len(label)))


def show_standings(board: Board, standings: tuple[Standing, ...], missed: list[str]) -> None:
    show_board(board)
    table = Table("Player", "Points", "With shared", "Words", box=box.SIMPLE_HEAD)
    for player in standings:
        kinds = [("", player.words), ("Shared: ", player.cancelled), ("Invalid: ", player.invalid)]
        lines = [label + as_text(" ".join(words)) for label, words in kinds if words]
        cells = [as_text(player.name), str(player.points), str(player.points_alone)]
        table.add_row(*cells, Text("\n".join(lines), overflow="fold"))
    console().print(table)
    missed = [word for word in missed if not is_offensive(word, board.language)]
    longest = f" The longest: {' '.join(missed[:_MISSED_SHOWN])}" if missed else ""
    print(f"Everyone missed {count(len(missed), 'word')}.{longest}")


def show_values(rows: "list[WordValue]", show: int) -> None:
    # Not a Rich table, which would take a minute over a whole lexicon.
    width = max(len("Word"), *(len(row.word) for row in rows[:show]))
    layout = f"{{:<{width}}}  {{:^5}}  {{:>14}}  {{:>15}}  {{:>6}}"
    out = console()
    heading = layout.format("Word", "Grade", "Points a board", "1 board in", "Error")
    out.print(heading, style="bold", soft_wrap=True)
    sys.stdout.writelines(layout.format(*_cells(row)).rstrip() + "\n" for row in rows[:show])
    if len(rows) > show:
        out.print(f"The first {show:,} of {len(rows):,} words; --show sets how many.", style="dim")


def _cells(row: "WordValue") -> tuple[str, ...]:
    if not row.probability:
        return row.word, row.grade, "0", "never", ""
    points, error = f"{row.expected_points:#.3g}", f"{row.error / row.probability:.1%}"
    return row.word, row.grade, points, one_in(row.probability), error


def simulation_json(simulation: "Simulation") -> dict[str, Any]:
    return {
        "dice": simulation.dice,
        "boards": simulation.boards,
        "mean_points": simulation.points.mean,
        "mean_points_error": simulation.points.error,
        "mean_words": simulation.words.mean,
        "mean_words_error": simulation.words.error,
        "boards_by_points": simulation.points.boards,
        "boards_by_words": simulation.words.boards,
        "lengths": simulation.lengths,
        "cell_values": simulation.cell_values,
        "words": [
            {"word": word, "boards": boards, "probability": boards / simulation.boards}
            for word, boards in simulation.boards_with.items()
        ],
    }


def show_simulation(simulation: "Simulation") -> None:
    out, side = console(), simulation.dice.side
    out.print(
        f"{count(simulation.boards, 'board')} of {simulation.dice.title()} dice", style="bold"
    )
    spread = Table("", "Mean", *(f"{p}%" for p in _PERCENTILES), "Most", box=box.SIMPLE_HEAD)
    spread.add_row("Points", *_spread(simulation.points))
    spread.add_row("Words", *_spread(simulation.words))
    out.print(spread)
    lengths = (f"{length:2}: {mean:.4f}" for length, mean in simulation.lengths.items())
    commonest = islice(simulation.boards_with.items(), 20)
    shares = (f"{word} {boards / simulation.boards:.1%}" for word, boards in commonest)
    values = [f"{value:6.1f}" for value in simulation.cell_values]
    cells = ("".join(values[start : start + side]) for start in range(0, len(values), side))
    rest = Table.grid(padding=(1, 2))
    rest.add_column(style="bold", no_wrap=True)
    rest.add_row("Words by length", Columns(lengths, padding=(0, 3)))
    rest.add_row("Commonest words", Columns(shares, padding=(0, 3)))
    rest.add_row("Points by cell", "\n".join(cells))
    out.print(rest)


def _spread(distribution: "Distribution") -> list[str]:
    marks = [f"{distribution.percentile(percent):,}" for percent in (*_PERCENTILES, 100)]
    return [f"{distribution.mean:.2f} ± {distribution.error:.2f}", *marks]
