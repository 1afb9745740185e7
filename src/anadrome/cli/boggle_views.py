"""Boards and solutions, as text and as JSON."""

import os
import shlex
from dataclasses import asdict
from itertools import groupby
from subprocess import list2cmdline
from textwrap import fill
from typing import Any

from rich import box
from rich.table import Table

from anadrome.boggle import Board, GameId, Solution
from anadrome.cli.output import console, count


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
        tiles.add_row(" ".join(f"{tile.replace('Q', 'Qu'):2}" for tile in row))
    console().print(tiles)


def show_totals(solution: Solution) -> None:
    print(f"{count(len(solution.words), 'word')}, {count(solution.points, 'point')}")


def how_to_solve(game: Board | GameId, lexicon: str | None, min_length: int | None = None) -> str:
    """The command that lists the words that were just counted."""
    command = ["anadrome", "boggle", "solve", str(game)]
    if lexicon not in (None, "enable"):
        command += ["--lexicon", str(lexicon)]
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
