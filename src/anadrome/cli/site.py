"""`anadrome site`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from anadrome.cli import options
from anadrome.cli.output import print_json
from anadrome.site import write_site


def site(
    folder: Annotated[Path, Argument(metavar="DIR", help="New, empty, or an earlier site.")],
    lexicons: Annotated[
        list[str] | None,
        Option("--lexicon", metavar="NAME", help="One more to publish, like es. May be repeated."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Write the offline app as static files, for any host and sub-path."""
    names = write_site(folder, lexicons=lexicons)
    if as_json:
        print_json({"folder": str(folder), "lexicons": names})
    else:
        print(f"Wrote the app to {folder}, with {', '.join(names).upper()}.")
        print("Put it on any HTTPS host, and phones can install it.")
