"""The three parts of a lexicon's pack, each made once and then found on the shelf."""

from collections.abc import Callable
from typing import NamedTuple

from anadrome.boggle.dice import Dice
from anadrome.boggle.rules import SHORTEST_WORD
from anadrome.lexicon import definitions
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.progress import task
from anadrome.site import contents
from anadrome.site.shelf import FileName, Shelf
from anadrome.study.values import Values, word_values


class Part(NamedTuple):
    files: list[FileName]
    missing: str = ""
    """What it lacks, in a sentence for the player."""
    credit: str = ""


def graph(lexicon: Lexicon, shelf: Shelf) -> Part:
    with task(f"Packing the words of {lexicon.name.upper()}"):
        return Part(shelf.stock(f"graph {lexicon.digest}", lambda: [contents.graph_file(lexicon)]))


def values(lexicon: Lexicon, shelf: Shelf) -> Part:
    """For each dice set, the words' values and then the cards in study order."""
    files = []
    with task(f"Packing the values of {lexicon.name.upper()}", len(Dice)) as advance:
        for dice in Dice:
            files += _dice_files(word_values(lexicon, dice=dice, min_length=SHORTEST_WORD), shelf)
            advance(1)
    return Part(files)


def _dice_files(values: Values, shelf: Shelf) -> list[FileName]:
    table = contents.values_file(values)
    recipe = f"values {values.lexicon.digest} {fingerprint(table)}"
    return shelf.stock(recipe, lambda: [table, contents.cards_file(values)])


def meanings(lexicon: Lexicon, shelf: Shelf) -> Part:
    edition = definitions.prepare(lexicon)
    recipe = f"definitions {lexicon.digest} {edition.key}"
    files = shelf.stock(recipe, lambda: contents.definition_files(lexicon))
    missing = (
        f"Many definitions are missing, as {' and '.join(edition.missing)} could not be "
        "downloaded. Anadrome will try again next time."
    )
    return Part(files, missing if edition.missing else "", edition.credits)


PARTS: dict[str, Callable[[Lexicon, Shelf], Part]] = {
    "graph": graph,
    "values": values,
    "definitions": meanings,
}
"""In the order that a page needs them."""
