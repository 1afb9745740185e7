"""Options that many commands share."""

from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON for a program to read.")]
LexiconOption = Annotated[
    str,
    typer.Option("--lexicon", metavar="NAME|FILE", help="An installed lexicon, or a word list."),
]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", min=1, metavar="N", help="Cores to use. [default: all]")
]
