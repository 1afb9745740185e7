"""Drawing a simulation."""

import os
from pathlib import Path

import numpy as np

from anadrome.boggle.simulation import Distribution, Simulation
from anadrome.runtime.errors import InputError
from anadrome.runtime.extras import needing_extra
from anadrome.runtime.files import check_writable, replacing

with needing_extra("plot"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

_FORMATS = ("png", "svg", "pdf")
_INK = "#2f6f73"


def plot_format(path: str | os.PathLike[str]) -> str:
    """The format that a writable file's name asks for. Call it early, not to waste a long run."""
    suffix = Path(path).suffix.lower().lstrip(".")
    if suffix not in _FORMATS:
        raise InputError(f"Cannot draw to {path}. End its name in .png, .svg or .pdf.")
    check_writable(path)
    return suffix


def plot_simulation(simulation: Simulation, path: str | os.PathLike[str]) -> None:
    suffix = plot_format(path)
    figure = Figure(figsize=(12, 7), layout="constrained")
    figure.suptitle(f"{simulation.boards:,} boards of {simulation.dice.title()} dice", size=15)
    panels = figure.subplot_mosaic("PWT;LCT")
    _histogram(panels["P"], simulation.points, "Points on a board")
    _histogram(panels["W"], simulation.words, "Words on a board")
    _lengths(panels["L"], simulation)
    _cells(panels["C"], simulation)
    _commonest(panels["T"], simulation)
    for axes in panels.values():
        axes.spines[["top", "right"]].set_visible(False)
    with replacing(Path(path)) as file:
        figure.savefig(file, format=suffix)


def _histogram(axes: Axes, distribution: Distribution, title: str) -> None:
    values, boards = np.array(list(distribution.boards.items())).T
    top = distribution.percentile(99.9)
    step = top // 60 + 1
    bins = (np.arange(0, top + step + 1, step) - 0.5).tolist()
    axes.hist(values, bins, weights=boards / boards.sum(), color=_INK)
    axes.axvline(distribution.mean, color="black", linestyle=":")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title=f"{title} (mean {distribution.mean:.1f})", ylabel="Boards")


def _lengths(axes: Axes, simulation: Simulation) -> None:
    lengths = simulation.lengths
    axes.bar(list(map(str, lengths)), list(lengths.values()), color=_INK)
    axes.set(title="Words by length", xlabel="Letters", ylabel="Words on a board")


def _cells(axes: Axes, simulation: Simulation) -> None:
    values = np.reshape(simulation.cell_values, (simulation.dice.side, -1))
    axes.imshow(values, cmap="GnBu", vmin=0, vmax=1.6 * values.max() or 1)
    for (row, column), value in np.ndenumerate(values):
        axes.text(column, row, f"{value:.0f}", ha="center", va="center")
    axes.set_title("Points through each cell")
    axes.set_axis_off()


def _commonest(axes: Axes, simulation: Simulation) -> None:
    words = list(simulation.boards_with)[:25][::-1]
    axes.barh(words, [simulation.boards_with[w] / simulation.boards for w in words], color=_INK)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title="Commonest words", xlabel="Boards", ymargin=0.01)
