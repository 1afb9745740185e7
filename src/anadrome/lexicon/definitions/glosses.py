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
    Entry,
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
    entry: Entry
    replaced: set[str]
    """The parts of speech in which the sources' senses are hidden."""
    leading: Link | None
    """The first line, if it is a link."""

    def ahead_of(self, sourced: Entry) -> Entry:
        """The gloss, then what it leaves of the sources. In its own parts it hides Webster."""
        ours, our_links = self.entry
        parts = {meaning.part for meaning in ours} | {link.part for link in our_links}
        weights = {meaning.part: meaning.weight for meaning in sourced.meanings}
        # The first sense leads the word's forms too. The others are as common as WordNet finds.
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
        return Entry(meanings, our_links + links)


NO_GLOSS = Gloss(Entry([], []), set(), None)


def parse_gloss(lines: list[str]) -> Gloss:
    entry, replaced, leading = Entry([], []), set(), None
    for line in lines:
        label, _, text = line.partition(" | ")
        part = label.removesuffix("!")
        if part != label:
            replaced.add(part)
        if link := _LINK.fullmatch(text):
            entry.links.append(Link(link[2], part, link[1]))
            leading = entry.links[0] if not entry.meanings else leading
        elif text != "-":
            entry.meanings.append(Meaning(part, MODEL_WRITTEN, 0, [text]))
    return Gloss(entry, replaced, leading)
