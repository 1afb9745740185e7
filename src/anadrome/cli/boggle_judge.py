"""`anadrome boggle judge`."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from rich import box
from rich.table import Table
from rich.text import Text
from typer import Argument

from anadrome import boggle
from anadrome.cli.boggle_views import show_board
from anadrome.cli.options import (
    GameLexiconOption,
    JsonOption,
    LanguageOption,
    MinOption,
)
from anadrome.cli.output import console, count, print_json
from anadrome.lexicon import Lexicon, load_lexicon
from anadrome.lexicon.common import is_offensive
from anadrome.runtime.errors import InputError, LimitError, as_text
from anadrome.runtime.text import open_text

LONGEST_LIST = 1_000_000
"""In characters."""
_MISSED_SHOWN = 10


def judge(
    board: Annotated[str, Argument(metavar="BOARD|ID", help="Like pers/latg/sine/ters, or N3E0.")],
    files: Annotated[list[str], Argument(metavar="FILE...", help="Each has one player's words.")],
    min_length: MinOption = None,
    lexicon: GameLexiconOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score a game played on paper. A word that two players found scores for neither."""
    solution = boggle.solve(board, lexicon=game_lexicon(lexicon, language), min_length=min_length)
    lists = (_read(file, solution.board.language.code_page) for file in files)
    standings = boggle.judge(solution, dict(zip(_names(files), lists, strict=True)))
    found = {word for player in standings for word in player.words + player.cancelled}
    missed = [find.word for find in solution.words if find.word not in found]
    if as_json:
        players = [asdict(standing) for standing in standings]
        return print_json({"board": str(solution.board), "players": players, "missed": missed})
    show_board(solution.board)
    _show_standings(standings)
    missed = [word for word in missed if not is_offensive(word, solution.board.language)]
    longest = f" The longest: {' '.join(missed[:_MISSED_SHOWN])}" if missed else ""
    return print(f"Everyone missed {count(len(missed), 'word')}.{longest}")


def game_lexicon(lexicon: str | None, language: str | None) -> Lexicon | str | None:
    """With no `--language`, a file is left for a game ID to read in its own language."""
    return load_lexicon(lexicon or "enable", language=language) if language else lexicon


def _names(files: list[str]) -> list[str]:
    """Names the players after their files: `ann` for `ann.txt`. If two are alike, by path."""
    for path, times in Counter(Path(file).resolve() for file in files).items():
        if times > 1:
            raise InputError(f"{path.name} is given twice. Give one file for each player.")
    stems = [Path(file.removesuffix(".gz")).stem for file in files]
    return stems if len(set(stems)) == len(stems) else files


def _read(path: str, code_page: str) -> str:
    with open_text(path, code_page) as file:
        text = file.read(LONGEST_LIST + 1)
    if len(text) > LONGEST_LIST:
        raise LimitError(f"{path} is over the limit of {LONGEST_LIST:,} characters for one player.")
    return text


def _show_standings(standings: tuple[boggle.Standing, ...]) -> None:
    table = Table("Player", "Points", "With shared", "Words", box=box.SIMPLE_HEAD)
    for player in standings:
        kinds = [("", player.words), ("Shared: ", player.cancelled), ("Invalid: ", player.invalid)]
        lines = [label + as_text(" ".join(words)) for label, words in kinds if words]
        cells = [as_text(player.name), str(player.points), str(player.points_alone)]
        table.add_row(*cells, Text("\n".join(lines), overflow="fold"))
    console().print(table)
