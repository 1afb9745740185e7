"""A Boggle simulation, as text and as JSON."""

from itertools import islice
from typing import Any

from rich import box
from rich.columns import Columns
from rich.table import Table

from anadrome.boggle import Distribution, Simulation
from anadrome.cli.output import console, count

_PERCENTILES = (1, 10, 50, 90, 99)


def simulation_json(simulation: Simulation) -> dict[str, Any]:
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


def show_simulation(simulation: Simulation) -> None:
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


def _spread(distribution: Distribution) -> list[str]:
    marks = [f"{distribution.percentile(percent):,}" for percent in (*_PERCENTILES, 100)]
    return [f"{distribution.mean:.2f} ± {distribution.error:.2f}", *marks]
