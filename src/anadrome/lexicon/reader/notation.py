"""The notation that tournament lists use in definitions, and its cross-references.

    BLORP    to wobble [v -ED, -ING, -S] / a puddle [n -S]     two senses, with parts of speech
    BLORPED  <blorp=v> [v]                                     an inflection of the verb
    BLORPS   BLORP, to wobble [v]                              the same, spelt out
    BLORPER  one that {blorps=v} [n -S] : BLORPY [adj]         a link, then a derived word

A definition with none of this is one sense, kept as it is.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from anadrome.lexicon.senses import SenseTable
from anadrome.lexicon.table import content_of
from anadrome.lexicon.words import Word

_PARTS = {
    "n": "noun",
    "v": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "interj": "interjection",
    "prep": "preposition",
    "pron": "pronoun",
    "conj": "conjunction",
    "art": "article",
}
_PARTS |= {name: name for name in _PARTS.values()}

_TAG = re.compile(rf"\[({'|'.join(_PARTS)})(?:[ .,][^\[\]]*)?\]\s*(?::.*)?$", re.IGNORECASE)
_INFLECTION = re.compile(r"<([A-Za-z]+)=([a-z]+)>")
_SPELT_INFLECTION = re.compile(r"(<\s*)?([A-Z]+), (.+)")
_LINK = re.compile(r"[{<]([A-Za-z]+)=([a-z]+)[}>]")
_UNPRINTABLE = re.compile(r"(?:\x1b\[[0-9;]*m|[\s\x00-\x1f\x7f-\x9f\ud800-\udfff])++")

# These limits stop a file whose references form long chains or loops from using much memory.
LONGEST_DEFINITION = 4000
_LONGEST_BORROWED = 200
_MOST_BORROWED = 6
_LONGEST_CHAIN = 4


class _Written(NamedTuple):
    """A sense as the file has it. An inflection may have a root and no text."""

    text: str
    part: str
    root: Word = ""
    root_part: str = ""


def part_named(name: str) -> str:
    """The full name of a part of speech, or nothing if this is not one."""
    return _PARTS.get(name.lower().rstrip("."), "")


def with_part(definition: str, part: str) -> str:
    """A definition with its part of speech, in this notation."""
    return f"{definition} [{part_named(part)}]" if definition and part_named(part) else definition


def sense_table(definitions: list[tuple[Word, str]]) -> SenseTable:
    """Each word's senses in plain words. One that only refers to a missing word is dropped."""
    return SenseTable(lambda: content_of(_Glossary(definitions).rows()))


class _Glossary:
    """A list's definitions, whose references to each other it follows."""

    def __init__(self, definitions: list[tuple[Word, str]]) -> None:
        self._defined = {word for word, _ in definitions}
        self._meanings: dict[tuple[Word, str, int], list[str]] = {}
        self._written: dict[Word, list[_Written]] = defaultdict(list)
        for word, definition in definitions:
            text = unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", definition).strip())
            senses = re.split(r"(?<=[\]>]) ?/ ", _clip(text, LONGEST_DEFINITION))
            self._written[word] += [self._parse(word, sense) for sense in senses]

    def rows(self) -> Iterator[tuple[Word, str, Word, str]]:
        for word in sorted(self._written):
            yield from dict.fromkeys(
                (word, sense.part, sense.root, text)
                for sense in self._written[word]
                for text in self._texts(sense, depth=0)
            )

    def _parse(self, word: Word, text: str) -> _Written:
        tag = _TAG.search(text)
        text, part = (text[: tag.start()].strip(), part_named(tag[1])) if tag else (text, "")
        if match := _INFLECTION.fullmatch(text):
            root_part = part_named(match[2])
            return _Written("", part or root_part, match[1].upper(), root_part)
        match = _SPELT_INFLECTION.fullmatch(text)
        if match and match[2] != word and (match[1] or (tag and match[2] in self._defined)):
            return _Written(match[3], part, match[2])
        return _Written(text, part)

    def _texts(self, sense: _Written, depth: int) -> list[str]:
        if not sense.text:
            return self._meanings_of(sense.root, sense.root_part, depth + 1)
        # A link gets its meaning in brackets. Links within that meaning do not, or they would nest.
        explain = depth == 0 or bool(_LINK.fullmatch(sense.text))
        return [
            _LINK.sub(lambda link: self._linked(link, depth) if explain else link[1], sense.text)
        ]

    def _linked(self, link: re.Match[str], depth: int) -> str:
        meanings = self._meanings_of(link[1].upper(), part_named(link[2]), depth + 1)
        return f"{link[1]} ({meanings[0]})" if meanings else link[1]

    def _meanings_of(self, word: Word, part: str, depth: int) -> list[str]:
        key = word, part, depth
        if key not in self._meanings:
            senses = self._written.get(word, []) if depth <= _LONGEST_CHAIN else []
            fitting = [sense for sense in senses if not part or sense.part in (part, "")]
            texts = [text for s in fitting[:_MOST_BORROWED] for text in self._texts(s, depth)]
            self._meanings[key] = [_clip(t, _LONGEST_BORROWED) for t in texts[:_MOST_BORROWED]]
        return self._meanings[key]


def _clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
