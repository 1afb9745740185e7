"""Scoring several players' lists on one board. A word that two of them found scores for neither."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from anadrome.boggle.rules import word_points
from anadrome.boggle.solver import Solution
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Word

# A spreadsheet may save a list with semicolons or quotes, and an editor may add a byte order mark.
# A phone turns two spaces into a full stop.
_ENTRY = re.compile(r'[^\s,;."\ufeff\x1a]+')


@dataclass(frozen=True)
class Standing:
    """One player's result. Each different entry is in exactly one of the three lists."""

    name: str
    points: int
    """The points for `words`."""
    points_alone: int
    """The points if the cancelled words counted too."""
    words: tuple[Word, ...]
    """The valid words that nobody else found, longest first."""
    cancelled: tuple[Word, ...]
    """The valid words that someone else found too, longest first."""
    invalid: tuple[str, ...]
    """The entries that are too short, not words, or not on the board, in the order written."""


def judge(solution: Solution, lists: Mapping[str, str | Iterable[str]]) -> tuple[Standing, ...]:
    """Each player's standing on a solved board, the winner first.

    `lists` maps a player's name to their words: many strings, or one with spaces, commas or new
    lines between the words. They are folded, so café is CAFE, and a repeat counts once.

    >>> from anadrome.boggle import solve
    >>> ann, bob = judge(solve("N3E0"), {"Ann": "wool, flare, zoo", "Bob": ["WOOL", "WOLF"]})
    >>> ann.points, ann.words, ann.cancelled, ann.invalid
    (2, ('FLARE',), ('WOOL',), ('ZOO',))
    """
    entries = {name: _entries(listed, solution.board.language) for name, listed in lists.items()}
    finders = Counter(entry for own in entries.values() for entry in own)
    on_board = dict.fromkeys(find.word for find in solution.words)  # longest first
    standings = []
    for name, own in entries.items():
        found = [word for word in on_board if word in own]
        words = tuple(word for word in found if finders[word] == 1)
        cancelled = tuple(word for word in found if finders[word] > 1)
        invalid = tuple(entry for entry in own if entry not in on_board)
        standings.append(Standing(name, _points(words), _points(found), words, cancelled, invalid))
    return tuple(sorted(standings, key=lambda standing: -standing.points))


def _entries(listed: str | Iterable[str], language: Language) -> dict[str, None]:
    """The different entries, folded and in order."""
    text = unicodedata.normalize("NFKC", listed if isinstance(listed, str) else " ".join(listed))
    return dict.fromkeys(_ENTRY.findall(language.fold(text)))


def _points(words: Iterable[Word]) -> int:
    return sum(map(word_points, words))
