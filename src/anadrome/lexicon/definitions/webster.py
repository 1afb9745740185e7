"""Reading Webster's dictionary of 1913, and removing its notes, examples and names.

This copy has lost its usage labels, and often gives a verb the part of speech of the word that it
came from. So we take the part from the sense's wording, and use a modern word list to drop senses
that are obsolete.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Container
from contextlib import closing
from functools import cache
from pathlib import Path

from anadrome.lexicon.definitions import offensive
from anadrome.lexicon.definitions.meanings import Headword, Link, Meaning, Part
from anadrome.lexicon.definitions.spelling import regular_links, takes_s, with_ending
from anadrome.lexicon.senses import WEBSTER
from anadrome.lexicon.words import Word

WEIGHT = 0.01
"""Less than any meaning in WordNet."""

_LABELS: dict[str, Part] = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "adj": "adjective",
    "superl": "adjective",
    "adv": "adverb",
    "prep": "preposition",
    "conj": "conjunction",
    "pron": "pronoun",
    "interj": "interjection",
}
_INFLECTION = re.compile(r"(?P<label>(pl|imp|p\. ?p)\b[ .&p]*) of (?P<root>[A-Z][a-z]+)\.?")
_VARIANT = re.compile(r"(?:Alt\. of|Same as|See|A variant of) ([A-Z][a-z]+)\.?")
_ASIDES = re.compile(r" ?(\[[^]]*\]|\([^()]*[A-Z/][^()]*\))")
_TAIL = re.compile(
    r"[;,:.]? ?--.*|[;,:] (as|thus|e\. ?g\.|i\. ?e\.|viz\.|see|called also|also called)[ ,:].*"
    r"|(?<!\b[A-Z])(?<!\bSt)(?<!\besp)\.( [A-Z(].*|$)"
)
_OPENING = re.compile(
    r"^(Hence|Also|Specifically|Especially|Esp\.|Fig\.|Originally|Properly)[,:]+ "
)
_ESPECIALLY = re.compile(r"\besp\.,?")
_DEBRIS = re.compile(
    r"/|^\W|^(See|Same as|The same as|Alt|of|imp|pl|p|a\.|obs|A (prefix|suffix|combining form))\b"
    r"|\b(abbreviation|contraction|[1-3](st|d) per|p\. p|imp\.|pl\.|q\.v)\b|^\S+ \S+ [A-Z]\w+$"
)
_NAME = re.compile(
    r"^(The|An?|One of the) (\w+ ){0,2}"
    r"(god|goddess|constellation|Muses?|Fates|son|daughter|wife|king) (of|who|in|and)\b"
    r"|^(A|The) (native|language|people|inhabitants?) .*[A-Z]"
    r"|^One of the [A-Z]|^(Of or p|P)ertaining to (the )?[A-Z]|^A native, or|^Collectively, the"
    r"|^(An?|The) (\w+ ){0,2}(town|city|river|island|region|country|province) (in|of|on) .*[A-Z]"
    r"|^(An?|The|One of)\b[^;]{0,30}\b(deity|divinit(y|ies)|fabled|tribes?|race)\b[^;]* [A-Z]"
)
_NOUN_WORDING = re.compile(r"(A|An|The|One|Any|That which) ")
_ADJECTIVE_WORDING = re.compile(r"(Of or|Pertaining|Having|Resembling|Like|Relating|Full of)\b")


def add_webster(folder: Path, headwords: dict[Word, Headword], words: Container[Word]) -> None:
    """Adds the parts of speech that `headwords` lack. `words` is the modern list to judge by."""
    known = {
        (word, meaning.part)
        for word, headword in headwords.items()
        for meaning in headword.meanings
    }
    modern = {word for word, _ in known}
    texts: dict[Word, dict[Part, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, label, wording in _rows(folder):
        if link := _link(word, label, wording):
            is_obsolete = link.form == "past" and word in modern  # like TIGHT, once from TIE
            if not is_obsolete and link not in regular_links(word):
                headwords.setdefault(word, Headword([], [])).links.append(link)
            continue
        wording = _without_opening(wording)
        part = _part(label, wording)
        if part and (word, part) not in known and (text := _clean(wording, words)):
            texts[word][part].append(text)
    for word, parts in texts.items():
        meanings = headwords.setdefault(word, Headword([], [])).meanings
        alone = len(parts) == 1 and not meanings
        for part, found in parts.items():
            if word not in words or _is_current(word, part, alone, words):
                meanings.append(Meaning(part, WEBSTER, WEIGHT, found))


def _rows(folder: Path) -> list[tuple[Word, str, str]]:
    address = (folder / "dictionary.db").resolve().as_uri() + "?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as database:
        rows = database.execute("SELECT word, wordtype, definition FROM entries ORDER BY rowid")
        return [
            (word.upper(), (label or "").strip(), " ".join(wording.split()))
            for word, label, wording in rows
            if word and wording and word.isascii() and word.isalpha()
        ]


def _link(word: Word, label: str, wording: str) -> Link | None:
    if len(wording) > 50:
        return None
    if match := _VARIANT.fullmatch(wording):
        return Link(match[1].upper(), _labelled_part(label), "variant")
    if match := _INFLECTION.fullmatch(f"{label} {wording}" if wording[:3] == "of " else wording):
        root = match["root"].upper()
        # A bare ending has its own row: IES, "plural of Pettifoggery".
        if root != word and root[0] == word[0] and len(word) >= len(root) - 1:
            is_plural = match["label"].startswith("pl")
            return Link(root, "noun", "plural") if is_plural else Link(root, "verb", "past")
    return None


def _without_opening(wording: str) -> str:
    rest = _OPENING.sub("", wording)
    return wording if rest == wording else rest[:1].upper() + rest[1:]


def _clean(wording: str, words: Container[Word]) -> str:
    """The first sentence, without its examples and notes; or nothing if it is of no use."""
    text = _TAIL.sub("", _ASIDES.sub("", wording), count=1).strip(" ,;:")
    if not text or _DEBRIS.search(text) or _NAME.match(text) or offensive.is_dated(text):
        return ""
    if text.count(" ") <= 1 and text.split()[-1].upper() not in words:
        return ""  # the definition is only another obsolete word
    return _ESPECIALLY.sub("especially", _lower_first(text, words)).replace(" ,", ",")


@cache
def _labelled_part(label: str) -> Part:
    return _LABELS.get(re.split(r"\W", label.lower())[0], "")


def _part(label: str, text: str) -> Part:
    part = _labelled_part(label)
    if text.startswith("To ") and part not in ("adverb", "preposition"):
        return "verb"
    if part in ("verb", "adjective", "") and _NOUN_WORDING.match(text):
        return "noun"
    if part in ("verb", "noun", "") and _ADJECTIVE_WORDING.match(text):
        return "adjective"
    return "" if part == "verb" else part


def _lower_first(text: str, words: Container[Word]) -> str:
    first = re.split(r"\W", text, maxsplit=1)[0]
    is_name = first.upper() not in words and first.endswith(("an", "ish", "ese"))
    return text if is_name else text[0].lower() + text[1:]


def _is_current(word: Word, part: Part, alone: bool, words: Container[Word]) -> bool:
    """Whether the modern list has the forms that the word would have in this part of speech.

    THE is no longer a verb, as there is no THEING. A noun needs a plural, unless it is `alone`:
    the word's only part of speech.
    """
    if part == "verb":
        return any(form in words for form in with_ending(word, "ING"))
    return part != "noun" or alone or takes_s(word, words)
