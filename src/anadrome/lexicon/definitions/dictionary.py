"""Choosing and ordering a word's senses.

A word can be read in three ways: as a headword (BUILDING, the noun), as a form of a root (BUILDING,
from BUILD), or as the sum of its parts (RE + TIE). The reading with the most weight comes first.
"""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from anadrome.lexicon.definitions import affixes, lines, offensive
from anadrome.lexicon.definitions.glosses import NO_GLOSS, Gloss, parse_gloss
from anadrome.lexicon.definitions.meanings import Headword, Link, Meaning
from anadrome.lexicon.definitions.spelling import odd_plural_links, regular_links, takes_s
from anadrome.lexicon.senses import MODEL_WRITTEN, WEBSTER, WORD_LIST, WORD_PARTS, Definition, Sense
from anadrome.lexicon.words import Word

# A form's weight is its root's times one of these. They exceed 1 so that SEATED is first from SEAT.
_REGULAR_SHARE, _IRREGULAR_SHARE = 1.1, 1.05
# A word that is itself a root, as BUILDING is of BUILDINGS, is seldom just a form.
_REGULAR_SHARE_IF_A_ROOT = 0.02
# This is above Webster's weights and below WordNet's. So DREW, which only Webster defines, is
# first a past tense, and SATE, which WordNet defines, is not.
_IRREGULAR_WEIGHT_IF_A_ROOT = 0.1
_CHOSEN = 1e6  # the weight of a gloss or of the user's own definition, which beats any other
_REMEMBERED = 256  # cached headwords; in alphabetical order, a word's root is among the last few


class _Reading(NamedTuple):
    weight: float
    meanings: list[Meaning]
    link: Link | None = None


class Dictionary:
    """Defines words from all the sources together."""

    def __init__(
        self,
        sourced: Callable[[Word], Headword],
        glosses: Mapping[Word, list[str]],
        listed: Callable[[Word], list[Sense]],
        words: Container[Word],
    ) -> None:
        """`sourced` looks in WordNet and Webster, and `listed` in the user's own list.

        `words` must have every form of its words: if it lacks FORER, FORE has no comparative.
        """
        self._sourced, self._glosses, self._listed, self._words = sourced, glosses, listed, words
        self._headword = lru_cache(_REMEMBERED)(self._glossed_headword)

    def define(self, word: Word) -> Definition | None:
        senses = [_with_form(word, sense) for sense in self._listed(word)]
        for _, meanings, link in sorted(self._readings(word), key=lambda reading: -reading.weight):
            root, form = (link.root, link.form) if link else (None, None)
            senses += [Sense(t, m.part, m.source, root, form) for m in meanings for t in m.texts]
        if not senses:
            return None
        ordered = _in_order(senses)
        return Definition(word, lines.line_of(ordered[0]), ordered)

    def _readings(self, word: Word) -> list[_Reading]:
        """Tries headwords and usual forms, then unusual plurals and pasts, then the parts."""
        readings = [
            _Reading(_CHOSEN if meaning.source == MODEL_WRITTEN else meaning.weight, [meaning])
            for meaning in self._headword(word).meanings
        ]
        readings += self._as_a_form(word)
        if not readings and not takes_s(word, self._words):
            readings = self._follow(word, odd_plural_links(word) + self._odd_pasts(word))
        return readings or [_Reading(0, [meaning]) for meaning in self._from_parts(word)]

    def _as_a_form(self, word: Word) -> Iterator[_Reading]:
        """The readings that the word's ending suggests, then those that a source states."""
        headword, gloss = self._headword(word), self._gloss(word)
        is_root = bool(headword.meanings) and takes_s(word, self._words)
        regular = [
            link
            for link in regular_links(word)
            if link.part not in gloss.replaced and self._is_likely(word, link, is_root)
        ]
        for reading in _best_roots(self._follow(word, regular)):
            share = _REGULAR_SHARE_IF_A_ROOT if is_root else _REGULAR_SHARE
            yield _Reading(reading.weight * share, reading.meanings, reading.link)
        for weight, meanings, link in self._follow(word, headword.links):
            if link in gloss.headword.links:
                yield _Reading(_CHOSEN + (1 if link == gloss.leading else -1), meanings, link)
            elif link and link.form == "variant":
                if not headword.meanings:
                    yield _Reading(0, meanings, link)
            elif is_root:
                yield _Reading(min(weight, _IRREGULAR_WEIGHT_IF_A_ROOT), meanings, link)
            else:
                yield _Reading(weight * _IRREGULAR_SHARE, meanings, link)

    def _is_likely(self, word: Word, link: Link, is_root: bool) -> bool:
        """Rules out SEED from SEE, ATLAS from ATLA, and FOREST from FORE (there is no FORER)."""
        if is_root and (link.form == "past" or word.endswith("S")):
            return False
        if word not in self._words and word.endswith(("IER", "IEST")):
            return True
        if link.form == "comparative":
            return word[:-2] + "EST" in self._words
        return link.form != "superlative" or word[:-3] + "ER" in self._words

    def _odd_pasts(self, word: Word) -> list[Link]:
        """RESOLD is to RESELL as SOLD is to SELL."""
        return [
            link._replace(root=prefix + link.root)
            for prefix in affixes.verb_prefixes(word)
            for link in self._headword(word.removeprefix(prefix)).links
            if link.form == "past"
        ]

    def _follow(self, word: Word, links: list[Link]) -> list[_Reading]:
        """A reading for each link whose root has a meaning. A valid word needs a valid root."""
        return [
            _Reading(max(meaning.weight for meaning in meanings), meanings, link)
            for link in links
            if link.root in self._words or word not in self._words
            if (meanings := self._root_meanings(link))
        ]

    def _root_meanings(self, link: Link) -> list[Meaning]:
        """The root's meanings in the link's part of speech, or those of its usual spelling."""
        root, part, _ = link
        headword = self._headword(root)
        found = [meaning for meaning in headword.meanings if part in (meaning.part, "")]
        if listed := [s.text for s in self._listed(root) if s.part == part and not s.root]:
            found.insert(0, Meaning(part, WORD_LIST, _CHOSEN, listed))
        for usual in headword.links:
            if not found and usual.form == "variant" and usual.part in (part, ""):
                found = [m for m in self._headword(usual.root).meanings if m.part == part]
        # A root with no such meaning may be the sum of its parts. One with other meanings can
        # gain only a noun that way: TAMER is an adjective, but TAMERS is still its plural.
        if found or (headword.meanings and part != "noun"):
            return found
        return [meaning for meaning in self._from_parts(root) if meaning.part == part]

    def _from_parts(self, word: Word) -> list[Meaning]:
        if word.endswith("ER") and word in self._words and word + "S" not in self._words:
            return []  # a word for "one who does" would have a plural
        for base, affix in affixes.splits(word):
            for meaning in self._headword(base).meanings if base in self._words else ():
                if meaning.part == affix.base_part and not offensive.is_offensive(meaning.texts[0]):
                    text = f"{affix.meaning(base)} ({base}: {lines.gist(meaning.texts[0])})"
                    return [Meaning(affix.part, WORD_PARTS, 0, [text])]
        return []

    def _gloss(self, word: Word) -> Gloss:
        return parse_gloss(self._glosses[word]) if word in self._glosses else NO_GLOSS

    def _glossed_headword(self, word: Word) -> Headword:
        headword = self._sourced(word)
        return self._gloss(word).ahead_of(headword) if word in self._glosses else headword


def _best_roots(readings: list[_Reading]) -> list[_Reading]:
    """One root for each part of speech: the likeliest by spelling, unless another beats it."""
    best: dict[str, _Reading] = {}
    for reading in readings:
        part = reading.meanings[0].part
        if part not in best or _beats(reading, best[part]):
            best[part] = reading
    return list(best.values())


def _beats(reading: _Reading, likelier: _Reading) -> bool:
    """MASSES is from MASS, not MASSE. But SINGED is from SINGE, however common SING is."""
    if likelier.meanings[0].source == WEBSTER:
        return reading.weight > likelier.weight
    is_past = reading.link is not None and reading.link.form == "past"
    return not is_past and reading.weight > likelier.weight + 0.5


def _with_form(word: Word, sense: Sense) -> Sense:
    """A list says only that FLUMS is a form of FLUM. The spelling shows that it is the plural."""
    links = regular_links(word) if sense.root else []
    forms = (link.form for link in links if (link.root, link.part) == (sense.root, sense.part))
    return replace(sense, form=form) if (form := next(forms, None)) else sense


def _in_order(senses: list[Sense]) -> tuple[Sense, ...]:
    """Drops repeats, and puts offensive senses last unless the user's list or a gloss says so."""
    unique: dict[tuple[str, str], Sense] = {}
    for sense in senses:
        unique.setdefault((sense.text, sense.part), sense)
    return tuple(sorted(unique.values(), key=_goes_last))


def _goes_last(sense: Sense) -> bool:
    return offensive.is_offensive(sense.text) and sense.source not in (WORD_LIST, MODEL_WRITTEN)
