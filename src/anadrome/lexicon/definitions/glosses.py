"""Our own definitions, for valuable words that the sources miss or get wrong."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anadrome.lexicon.definitions.senses import (
    MODEL_WRITTEN,
    UNTAGGED,
    VARIANT,
    WEBSTER,
    Headword,
    Link,
    Meaning,
)
from anadrome.lexicon.words import Word

PATH = Path(__file__).with_name("glosses.txt")

_EDGE = 0.01
_LINK = re.compile(
    r"(plural|past|present|present participle|comparative|superlative|variant|form) of ([A-Z]+)"
)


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
    headword: Headword
    replaced: set[str]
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
        meanings += [
            meaning
            for meaning in sourced.meanings
            if meaning.part
            not in (parts | self.replaced if meaning.source == WEBSTER else self.replaced)
        ]
        links = [
            link
            for link in sourced.links
            if link.form != VARIANT and link.part not in self.replaced
        ]
        return Headword(meanings, our_links + links)


NO_GLOSS = Gloss(Headword([], []), set(), None)


def parse_gloss(lines: list[str]) -> Gloss:
    headword, replaced, leading = Headword([], []), set(), None
    for line in lines:
        label, _, text = line.partition(" | ")
        part = label.removesuffix("!")
        if part != label:
            replaced.add(part)
        if link := _LINK.fullmatch(text):
            headword.links.append(Link(link[2], part, link[1]))
            leading = headword.links[0] if not headword.meanings else leading
        elif text != "-":
            headword.meanings.append(Meaning(part, MODEL_WRITTEN, 0, [text]))
    return Gloss(headword, replaced, leading)
