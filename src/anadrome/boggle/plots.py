"""Drawing charts with Matplotlib. `Simulation.plot` says what goes in them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from anadrome.runtime.errors import InputError, needing_extra
from anadrome.runtime.files import check_writable, replacing

with needing_extra("plot"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

_FORMATS = ("png", "svg", "pdf")
_INK = "#2f6f73"


def plot_format(path: str | os.PathLike[str]) -> str:
    """The format that a file's name asks for. Call it before a long run, to refuse a bad path."""
    suffix = Path(path).suffix.lower().lstrip(".")
    if suffix not in _FORMATS:
        raise InputError(f"Cannot draw to {path}. End its name in .png, .svg or .pdf.")
    check_writable(path)
    return suffix


@contextmanager
def figure(path: str | os.PathLike[str], title: str, layout: str) -> Iterator[dict[str, Axes]]:
    """Yields a panel for each letter of a layout like "AB;CD", and then saves them to `path`."""
    suffix = plot_format(path)
    page = Figure(figsize=(12, 7), layout="constrained")
    page.suptitle(title, size=15)
    yield page.subplot_mosaic(layout)
    for axes in page.axes:
        axes.spines[["top", "right"]].set_visible(False)
    with replacing(Path(path)) as file:
        page.savefig(file, format=suffix)


def histogram(axes: Axes, title: str, boards: Mapping[int, int], mean: float, top: int) -> None:
    """The share of boards with each value, in about 60 bins from 0 to `top`."""
    values, counts = np.array(list(boards.items())).T
    step = top // 60 + 1
    bins = (np.arange(0, top + step + 1, step) - 0.5).tolist()
    axes.hist(values, bins, weights=counts / counts.sum(), color=_INK)
    axes.axvline(mean, color="black", linestyle=":")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title=f"{title} (mean {mean:.1f})", ylabel="Boards")


def words_by_length(axes: Axes, lengths: Mapping[int, float]) -> None:
    axes.bar(list(map(str, lengths)), list(lengths.values()), color=_INK)
    axes.set(title="Words by length", xlabel="Letters", ylabel="Words on a board")


def points_by_cell(axes: Axes, cell_values: Sequence[float], side: int) -> None:
    values = np.reshape(cell_values, (side, -1))
    axes.imshow(values, cmap="GnBu", vmin=0, vmax=1.6 * values.max() or 1)
    for (row, column), value in np.ndenumerate(values):
        axes.text(column, row, f"{value:.0f}", ha="center", va="center")
    axes.set_title("Points through each cell")
    axes.set_axis_off()


def commonest_words(axes: Axes, boards_with: Mapping[str, int], boards: int) -> None:
    words = list(boards_with)[:25][::-1]
    axes.barh(words, [boards_with[word] / boards for word in words], color=_INK)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title="Commonest words", xlabel="Boards", ymargin=0.01)
