"""Our own definitions, for valuable words that the sources miss or get wrong."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast, get_args

from anadrome.lexicon.definitions.meanings import UNTAGGED, Headword, Link, Meaning, Part, Relation
from anadrome.lexicon.senses import MODEL_WRITTEN, WEBSTER
from anadrome.lexicon.words import Word

PATH = Path(__file__).with_name("glosses.txt")

_EDGE = 0.01  # how much a gloss's first sense outweighs the sources' best
_LINK = re.compile(rf"({'|'.join(get_args(Relation))}) of ([A-Z]+)")


@cache
def read_glosses() -> dict[Word, list[str]]:
    """The lines of the file by word. They are parsed only when the word is looked up."""
    lines: dict[Word, list[str]] = {}
    for line in PATH.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            word, _, rest = line.partition(" | ")
            lines.setdefault(word, []).append(rest)
    return lines


class Gloss(NamedTuple):
    """One word's lines in `glosses.txt`, whose first lines explain its layout."""

    headword: Headword
    replaced: set[Part]
    """The parts of speech in which the sources' senses are hidden."""
    leading: Link | None
    """The first line, if it is a link."""

    def ahead_of(self, sourced: Headword) -> Headword:
        """Puts the gloss before the sources' senses. It hides Webster's in its parts of speech."""
        ours, our_links = self.headword
        parts = {meaning.part for meaning in ours} | {link.part for link in our_links}
        weights = {meaning.part: meaning.weight for meaning in sourced.meanings}
        # The first sense gets the top weight, so the word's forms show it first too. The others
        # take WordNet's weight for their part of speech.
        lead = max([UNTAGGED, *weights.values()]) + _EDGE
        meanings = [
            meaning._replace(weight=max(weights.get(meaning.part, 0), UNTAGGED) if rank else lead)
            for rank, meaning in enumerate(ours)
        ]
        for meaning in sourced.meanings:
            is_outdated = meaning.source == WEBSTER and meaning.part in parts
            if not (is_outdated or meaning.part in self.replaced):
                meanings.append(meaning)
        links = (link for link in sourced.links if link.part not in self.replaced)
        return Headword(meanings, our_links + [link for link in links if link.form != "variant"])


NO_GLOSS = Gloss(Headword([], []), set(), None)


def parse_gloss(lines: list[str]) -> Gloss:
    headword, replaced, leading = Headword([], []), set(), None
    for line in lines:
        label, _, text = line.partition(" | ")
        part = cast(Part, label.removesuffix("!"))
        if part != label:
            replaced.add(part)
        if link := _LINK.fullmatch(text):
            headword.links.append(Link(link[2], part, cast(Relation, link[1])))
            leading = headword.links[0] if not headword.meanings else leading
        elif text != "-":
            headword.meanings.append(Meaning(part, MODEL_WRITTEN, 0, [text]))
    return Gloss(headword, replaced, leading)
