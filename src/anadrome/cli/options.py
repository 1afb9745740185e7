"""Options that many commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

Json = Annotated[bool, Option("--json", help="Print JSON for a program to read.")]
Lexicon = Annotated[str, Option(metavar="NAME|FILE", help="An installed lexicon, or a word list.")]
Language = Annotated[
    str | None,
    Option(
        metavar="CODE",
        help="The language of a list in a file, like es. [default: the lexicon's, or en]",
    ),
]
Weights = Annotated[
    Path | None, Option(metavar="FILE", help="The secrets, each with how likely it is.")
]
Likely = Annotated[
    bool | None,
    Option(
        "--likely/--equal",
        help="Favour the secrets that people really choose, or take all as equally likely. "
        "[default: likely, but equal for your own list]",
        show_default=False,
    ),
]
GameLexicon = Annotated[
    str | None, Option(metavar="NAME|FILE", help="The words. [default: the ID's, or enable]")
]
Jobs = Annotated[int | None, Option(min=1, metavar="N", help="Cores to use. [default: all]")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]
Checkpoint = Annotated[
    Path | None, Option(metavar="FILE", help="Save finished work here, and resume it.")
]
# Not `boggle.Dice`, so that the other commands need not load that package.
DiceName = Literal["new", "old", "big"]
Dice = Annotated[DiceName, Option(case_sensitive=False, help="The dice set.")]
Show = Annotated[
    int | None, Option(min=1, metavar="N", help="Print at most this many. JSON has them all.")
]
MinLength = Annotated[
    int | None,
    Option("--min", metavar="N", help="The shortest word. [default: 3; 4 from 25 tiles up]"),
]
