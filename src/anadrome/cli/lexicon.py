"""`anadrome lexicon`: listing, installing and removing word lists."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer
from rich.table import Table

from anadrome.cli import options
from anadrome.cli.output import console, print_json
from anadrome.lexicon import list_lexicons
from anadrome.runtime.errors import count

if TYPE_CHECKING:
    from anadrome.study import Installed

app = typer.Typer(no_args_is_help=True)

_TOO_FEW_FOR_BOGGLE = 1000  # words


@app.command("list")
def list_(as_json: options.Json = False) -> None:
    """Show the installed lexicons, and those on offer."""
    listings = list_lexicons()
    installed = [each for each in listings if each.installed]
    offered = [each for each in listings if not each.installed]
    if as_json:
        return print_json(
            {
                "lexicons": [vars(each) for each in installed],
                "on_offer": [vars(each) for each in offered],
            }
        )
    table = Table("Name", "Words", "From", "", box=None, pad_edge=False)
    table.columns[1].justify = "right"
    for each in installed:
        table.add_row(each.name, f"{each.words:,}", each.title, "installed")
    for each in offered:
        remedy = f"to install: anadrome lexicon get {each.name}"
        table.add_row(each.name, f"{each.words:,}", each.title, remedy, style="dim")
    return console().print(table)


@app.command()
def get(
    name: Annotated[str, typer.Argument(metavar="NAME", show_default=False)],
    as_json: options.Json = False,
) -> None:
    """Fetch and install a lexicon: nwl, csw, es, fr, de, it, pt, nl, pl or ru.

    The first two are English tournament lists. The others are languages, by their codes.
    """
    from anadrome.study import get_lexicon

    _report(get_lexicon(name), as_json)


@app.command()
def add(
    source: Annotated[str, typer.Argument(metavar="FILE|URL", show_default=False)],
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="What --lexicon will call it.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete any lexicon that has this name.")
    ] = False,
    format: Annotated[  # noqa: A002
        str | None,
        typer.Option(
            "--format",
            metavar="NAME",
            help="The layout, if it is misread: kwg, json, code, anagrams, hunspell, table, "
            "glossary, columns, lines or words.",
        ),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(
            "--column", metavar="NAME|N", help="The column or list with the words, counted from 1."
        ),
    ] = None,
    accents: Annotated[
        Literal["skip", "fold"] | None,
        typer.Option("--accents", help="Skip a word like CAFÉ, or fold it. [default: fold]"),
    ] = None,
    language: options.Language = None,
    as_json: options.Json = False,
) -> None:
    """Install your own word list, with any definitions in it.

    It may be text, CSV, JSON, source code or KWG, and may be gzipped. With --name nwl or
    --name csw, it is used as your edition of that list.
    """
    from anadrome.study import add_lexicon

    installed = add_lexicon(
        source,
        name,
        replace=replace,
        format=format,
        column=column,
        accents=accents,
        language=language,
    )
    _report(installed, as_json)


@app.command()
def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", show_default=False)],
    as_json: options.Json = False,
) -> None:
    """Remove an installed lexicon."""
    from anadrome.study import remove_lexicon

    remove_lexicon(name)
    if as_json:
        print_json({"removed": name.lower()})
    else:
        print(f"Removed {name.lower()}.")


def _report(installed: "Installed", as_json: bool) -> None:
    name, words = installed.lexicon.name, len(installed.lexicon)
    if as_json:
        facts = {key: value for key, value in vars(installed).items() if key != "lexicon"}
        skipped = [vars(each) for each in installed.skipped]
        return print_json({"name": name, "words": words, **facts, "skipped": skipped})
    verb = "Replaced" if installed.replaced else "Installed"
    own = f", {installed.defined:,} with a definition" if installed.defined else ""
    layout = ", in ".join(filter(None, [installed.format, installed.encoding]))
    print(f"{verb} {name}: {count(words, 'word')}{own}.")
    print(f"Format: {layout}. First words: {', '.join(installed.first_words)}.")
    if words < _TOO_FEW_FOR_BOGGLE:
        return print(f"Use it with --lexicon {name}. In the app, paste it into Set words.")
    return print(f"Use it with --lexicon {name}, or choose it for Boggle in the app's settings.")
