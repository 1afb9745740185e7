"""Choosing among the readings of a word: as a headword, or as a form of some root."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from anadrome.lexicon.definitions import affixes, lines, tact
from anadrome.lexicon.definitions.glosses import parse_gloss
from anadrome.lexicon.definitions.senses import (
    COMPARATIVE,
    MODEL_WRITTEN,
    NOUN,
    PAST,
    SUPERLATIVE,
    VARIANT,
    WEBSTER,
    WORD_LIST,
    WORD_PARTS,
    Definition,
    Entry,
    Link,
    Meaning,
    Sense,
)
from anadrome.lexicon.definitions.spelling import odd_plural_links, regular_links, takes_s
from anadrome.lexicon.senses import ListedSense
from anadrome.lexicon.words import Word

# A reading as a form weighs this share of its root. It is over 1, so that SEATED leads to SEAT,
# unless the word has forms of its own, like RENT and BUILDING.
_SHARE, _SHARE_IF_A_ROOT_ITSELF = 1.1, 0.02
_REMEMBERED = 256  # enough for the neighbours in a bulk pass, and too few to slow the collector
_GLOSSED = 1e6  # outweighs any count


class _Reading(NamedTuple):
    weight: float
    meanings: list[Meaning]
    link: Link | None = None


class Dictionary:
    """Defines words from all the sources. It remembers what it reads, so keep it for one job."""

    def __init__(
        self,
        sourced: Callable[[Word], Entry],
        glosses: Mapping[Word, list[str]],
        listed: Mapping[Word, Sequence[ListedSense]],
        words: Container[Word],
    ) -> None:
        """`words` is a list with every form of its words, so a form's absence is evidence."""
        self._sourced, self._glosses, self._listed, self._words = sourced, glosses, listed, words
        self._entries: dict[Word, Entry] = {}

    def define(self, word: Word) -> Definition | None:
        senses = [_from_list(word, sense) for sense in self._listed.get(word, ())]
        for _, meanings, link in sorted(self._readings(word), key=lambda reading: -reading.weight):
            root, form = (link.root, link.form) if link else (None, None)
            senses += (Sense(t, m.part, m.source, root, form) for m in meanings for t in m.texts)
        if not senses:
            return None
        if len(senses) > 1:
            senses = _in_order(senses)
        return Definition(word, lines.line_of(senses[0]), tuple(senses))

    def _readings(self, word: Word) -> list[_Reading]:
        entry = self._entry(word)
        own = [_Reading(self._own_weight(m), [m]) for m in entry.meanings]
        readings = own + list(self._forms(word, entry))
        if not readings and not takes_s(word, self._words):
            readings = list(self._follow(word, odd_plural_links(word) + self._odd_pasts(word)))
        return readings or [_Reading(m.weight, [m]) for m in self._built(word)]

    def _odd_pasts(self, word: Word) -> list[Link]:
        """RESOLD is to RESELL as SOLD is to SELL."""
        return [
            link._replace(root=prefix + link.root)
            for prefix in affixes.verb_prefixes(word)
            for link in self._entry(word.removeprefix(prefix)).links
            if link.form == PAST
        ]

    @staticmethod
    def _own_weight(meaning: Meaning) -> float:
        return _GLOSSED if meaning.source == MODEL_WRITTEN else meaning.weight

    def _forms(self, word: Word, entry: Entry) -> Iterator[_Reading]:
        is_root = bool(entry.meanings) and takes_s(word, self._words)
        regular = [link for link in regular_links(word) if self._is_likely(word, link, is_root)]
        gloss = parse_gloss(self._glosses[word]) if word in self._glosses else None
        for weight, meanings, link in self._follow(word, entry.links + regular):
            if gloss and link in gloss.entry.links:
                yield _Reading(_GLOSSED + (1 if link == gloss.leading else -1), meanings, link)
            elif link and link.form == VARIANT:
                if not entry.meanings:
                    yield _Reading(0, meanings, link)
            elif is_root and link not in regular:
                yield _Reading(0, meanings, link)  # SATE is SIT's past, but that is not its sense
            else:
                share = _SHARE_IF_A_ROOT_ITSELF if is_root else _SHARE
                yield _Reading(weight * share, meanings, link)

    def _is_likely(self, word: Word, link: Link, is_root: bool) -> bool:
        """Rules out SEED from SEE, BIAS from BIA, and FOREST from FORE (there is no FORER)."""
        if is_root and (link.form == PAST or word.endswith("S")):
            return False
        if word not in self._words:
            return True
        if link.form == COMPARATIVE:
            return word[:-2] + "EST" in self._words
        return link.form != SUPERLATIVE or word[:-3] + "ER" in self._words

    def _follow(self, word: Word, links: list[Link]) -> Iterator[_Reading]:
        """The readings that hold. Of rival roots for one regular ending, only the best is kept."""
        best: dict[object, _Reading] = {}
        stated = self._entry(word).links
        for link in links:
            if self._may_be_root(link.root, word) and (meanings := self._meanings_of(link)):
                reading = _Reading(max(m.weight for m in meanings), meanings, link)
                slot = link if link in stated and link not in regular_links(word) else link[1:]
                if slot not in best or _beats(reading, best[slot]):
                    best[slot] = reading
        return iter(best.values())

    def _may_be_root(self, root: Word, word: Word) -> bool:
        return root in self._words or word not in self._words or root in self._glosses

    def _meanings_of(self, link: Link) -> list[Meaning]:
        """The root's meanings in the link's part of speech, or those of its usual spelling."""
        entry = self._entry(link.root)
        found = [m for m in entry.meanings if link.part in (m.part, "")]
        listed = [
            s.text for s in self._listed.get(link.root, ()) if s.part == link.part and not s.root
        ]
        if listed:
            found.insert(0, Meaning(link.part, WORD_LIST, _GLOSSED, listed))
        variants = (v for v in entry.links if v.form == VARIANT and v.part in (link.part, ""))
        for variant in variants:
            found = found or [m for m in self._entry(variant.root).meanings if m.part == link.part]
        if found or (entry.meanings and link.part != NOUN):
            return found
        return [m for m in self._built(link.root) if m.part == link.part]

    def _built(self, word: Word) -> list[Meaning]:
        """A meaning made from the word's parts, if it has a well-known base."""
        if word in self._words and word.endswith("ER") and word + "S" not in self._words:
            return []
        for base, affix in affixes.splits(word):
            for meaning in self._entry(base).meanings if base in self._words else ():
                if meaning.part == affix.base_part and not tact.is_offensive(meaning.texts[0]):
                    gist = lines.shorten(meaning.texts[0], lines.LONGEST_LINE)
                    text = f"{affix.wording.format(base.lower())} ({base}: {gist})"
                    return [Meaning(affix.part, WORD_PARTS, 0, [text])]
        return []

    def _entry(self, word: Word) -> Entry:
        entry = self._entries.get(word)
        if entry is None:
            entry = self._sourced(word)
            if word in self._glosses:
                entry = _glossed(entry, self._glosses[word])
            if len(self._entries) == _REMEMBERED:
                self._entries.clear()
            self._entries[word] = entry
        return entry


def _glossed(sourced: Entry, gloss_lines: list[str]) -> Entry:
    """Puts a gloss ahead of the sources. It weighs as much as their commonest meaning."""
    gloss, replaced, _ = parse_gloss(gloss_lines)
    parts = {meaning.part for meaning in gloss.meanings} | {link.part for link in gloss.links}
    kept = [
        meaning
        for meaning in sourced.meanings
        if meaning.part not in replaced
        and not (meaning.source == WEBSTER and meaning.part in parts)
    ]
    weight = 1 + max((meaning.weight for meaning in kept), default=0)
    ours = [m._replace(weight=weight - rank / 100) for rank, m in enumerate(gloss.meanings)]
    links = [link for link in sourced.links if link.form != VARIANT and link.part not in replaced]
    return Entry(ours + kept, gloss.links + links)


def _beats(reading: _Reading, rival: _Reading) -> bool:
    """The commoner root wins, except for a past, where spelling knows best: SINGED is SINGE's."""
    if reading.link and reading.link.form == PAST and rival.meanings[0].source != WEBSTER:
        return False
    return reading.weight > rival.weight


def _from_list(word: Word, sense: ListedSense) -> Sense:
    if not sense.root:
        return Sense(sense.text, sense.part)
    forms = (link.form for link in regular_links(word) if link[:2] == (sense.root, sense.part))
    return Sense(sense.text, sense.part, WORD_LIST, sense.root, next(forms, "form"))


def _in_order(senses: list[Sense]) -> list[Sense]:
    """Drops repeats, and puts offensive senses last unless the user's list or a gloss says so."""
    unique: dict[tuple[str, str], Sense] = {}
    for sense in senses:
        unique.setdefault(sense[:2], sense)
    chosen = (WORD_LIST, MODEL_WRITTEN)
    return sorted(
        unique.values(), key=lambda s: s.source not in chosen and tact.is_offensive(s.text)
    )
