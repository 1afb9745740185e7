"""The three parts of a lexicon's pack, each made once and then found on the shelf."""

from collections.abc import Callable
from typing import NamedTuple

from anadrome.lexicon import definitions
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.progress import task
from anadrome.site import contents
from anadrome.site.shelf import FileName, Shelf


class Part(NamedTuple):
    files: list[FileName]
    missing: str = ""
    """What it lacks, in a sentence for the player."""
    credit: str = ""


def graph(lexicon: Lexicon, shelf: Shelf) -> Part:
    with task(f"Packing the words of {lexicon.name.upper()}"):
        return Part(shelf.stock(f"graph {lexicon.digest}", lambda: [contents.graph_file(lexicon)]))


def meanings(lexicon: Lexicon, shelf: Shelf) -> Part:
    edition = definitions.prepare(lexicon)
    recipe = f"definitions {lexicon.digest} {edition.key}"
    files = shelf.stock(recipe, lambda: contents.definition_files(lexicon))
    missing = (
        f"Many definitions are missing, as {' and '.join(edition.missing)} could not be "
        "downloaded. Anadrome will try again when it next starts."
    )
    return Part(files, missing if edition.missing else "", edition.credits)


PARTS: dict[str, Callable[[Lexicon, Shelf], Part]] = {
    "graph": graph,
    "definitions": meanings,
}
"""In the order that a page needs them."""
