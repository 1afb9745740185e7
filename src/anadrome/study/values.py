"""What each word of a lexicon is worth in Boggle."""

import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import Floats
from anadrome.boggle.chances import chances, compute_chances
from anadrome.boggle.chances.table import read_table
from anadrome.boggle.dice import Dice
from anadrome.boggle.rules import SHORTEST_WORD, minimum_length, word_points
from anadrome.lexicon.caching import Arrays, cached_arrays
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.familiarity import scowl_sizes
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.words import LONGEST_WORD, Lexicon, Word, alphagram, parse_words
from anadrome.runtime.errors import IllegalError
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.runner import Runner
from anadrome.study.grades import GRADES, assign_grades, parse_grades, percentiles

_REVISION = 2  # raise it when `_measure` changes, so that cached values are made again
_POINTS = np.array([word_points("A" * length) for length in range(LONGEST_WORD + 1)])


@dataclass(frozen=True)
class WordValue:
    """One word's worth. A percentile of 1 is the top: the commonest, or the most valuable."""

    word: Word
    probability: float
    """The chance that the word is on a random board."""
    error: float
    """The standard error of that chance."""
    expected_points: float
    """That chance times the word's score, or 0 if it is too short."""
    grade: str
    """One of `GRADES`."""
    frequency_percentile: int
    """By how common the word is in its language."""
    score_percentile: int
    """By its expected points."""
    anagram_percentile: int
    """By the expected points of it and its anagrams together."""


@dataclass(frozen=True)
class AnagramGroup:
    """The words that share some letters, and the points that they bring a board between them."""

    letters: str
    """In alphabetical order, as are `words`."""
    words: tuple[Word, ...]
    expected_points: float


@dataclass(frozen=True, eq=False, repr=False)
class Values:
    """A lexicon's values under one dice set, as arrays in the order of its words.

    Get one from `word_values`: the constructor is private. Each array is like the field of
    `WordValue` with its name, but `grade` holds indexes into `GRADES`. Iterating gives the words.
    """

    lexicon: Lexicon
    dice: Dice
    min_length: int
    """The fewest letters that score."""
    probability: NDArray[np.float64]
    error: NDArray[np.float64]
    grade: NDArray[np.uint8]
    frequency_percentile: NDArray[np.uint8]
    score_percentile: NDArray[np.uint8]
    anagram_percentile: NDArray[np.uint8]
    _length: NDArray[np.uint8]
    _group: NDArray[np.int32]

    @cached_property
    def expected_points(self) -> NDArray[np.float64]:
        """The points that each word brings to an average board; none if it is too short."""
        return _expected(self.probability, self._length, self.min_length)

    @cached_property
    def group_points(self) -> NDArray[np.float64]:
        """The expected points of each word and its anagrams together."""
        return _group_totals(self.expected_points, self._group)

    def __getitem__(self, word: str) -> WordValue:
        """One word's values. Raises `IllegalError` if the lexicon lacks it."""
        return self.of([word])[0]

    def __contains__(self, word: object) -> bool:
        return word in self.lexicon

    def __iter__(self) -> Iterator[Word]:
        return iter(self.lexicon)

    def of(self, words: Iterable[str] | None = None) -> list[WordValue]:
        """The values of those words; by default of every word, the most valuable first.

        Raises `IllegalError` for a word that the lexicon lacks.
        """
        rows = self._rows(words)
        columns = (self.probability, self.error, self.expected_points)
        ranks = (self.frequency_percentile, self.score_percentile, self.anagram_percentile)
        return list(
            map(
                WordValue,
                [self.lexicon.words[row] for row in rows],
                *(column[rows].tolist() for column in columns),
                [GRADES[grade] for grade in self.grade[rows].tolist()],
                *(column[rows].tolist() for column in ranks),
            )
        )

    def groups(self) -> list[AnagramGroup]:
        """The anagram groups that can score, the most valuable first."""
        members: dict[int, list[Word]] = defaultdict(list)
        rows = np.argsort(-self.group_points, kind="stable")[: np.count_nonzero(self.group_points)]
        for row, group in zip(rows.tolist(), self._group[rows].tolist(), strict=True):
            members[group].append(self.lexicon.words[row])
        totals = np.bincount(self._group, self.expected_points).tolist()
        return [AnagramGroup(alphagram(w[0]), tuple(w), totals[g]) for g, w in members.items()]

    def afresh(
        self, words: Iterable[str] | None = None, *, runner: Runner | None = None
    ) -> "Values":
        """A copy in which those words' chances, or all, are estimated anew. The grades stay."""
        rows = sorted(self._rows(words))
        chosen = [self.lexicon.words[row] for row in rows]
        probability, error = self.probability.copy(), self.error.copy()
        probability[rows], error[rows] = compute_chances(
            chosen, self.dice, language=self.lexicon.language, runner=runner
        )
        return replace(self, probability=probability, error=error)

    def _rows(self, words: Iterable[str] | None) -> list[int]:
        if words is None:
            order: list[int] = np.argsort(-self.expected_points, kind="stable").tolist()
            return order
        return rows_of(words, self.lexicon)


def word_values(
    lexicon: LexiconSource = "enable",
    *,
    dice: Dice | str = Dice.NEW,
    min_length: int | None = None,
    runner: Runner | None = None,
) -> Values:
    """Every word's chance, expected points, grade and percentiles.

    Words that ENABLE lacks are estimated the first time, on `runner`, and the result is cached.
    `min_length` (default 3, and 4 for Big dice) changes the expected points alone.

    >>> house = word_values()["house"]
    >>> house.grade, house.frequency_percentile
    ('D', 1)
    """
    lexicon, dice = load_lexicon(lexicon), Dice(dice)
    faces = dice.faces_in(lexicon.language)
    min_length = minimum_length(len(faces), min_length)
    basis = fingerprint_of([lexicon.language.code, faces])
    if lexicon.language is ENGLISH:  # its values rest on ENABLE's, which a release may change
        basis = f"{zlib.crc32(read_table(dice).probability.tobytes()):08x}"
    name = f"{cache_prefix(lexicon.digest)}{dice}-{_REVISION}-{basis}"
    arrays = cached_arrays(name, lambda: _measure(lexicon, dice, runner))
    return Values(lexicon, dice, min_length, **arrays)


def cache_prefix(digest: str) -> str:
    """How the names start of the cached values of the lexicon with that digest."""
    return f"values/{digest[:32]}-"


def graded(
    words: Iterable[str],
    grades: str,
    *,
    lexicon: LexiconSource = "enable",
    dice: Dice | str = Dice.NEW,
    runner: Runner | None = None,
) -> list[Word]:
    """Those of the words whose grade is among the letters of `grades`, in their order.

    Raises `InputError`, before any estimate, for an unknown grade or a word that `lexicon` lacks.

    >>> graded(["house", "teem", "oes"], "DS")
    ['HOUSE', 'OES']
    """
    wanted, lexicon = parse_grades(grades), load_lexicon(lexicon)
    rows = np.array(rows_of(words, lexicon), np.intp)
    grade = word_values(lexicon, dice=dice, runner=runner).grade
    return [lexicon.words[row] for row in rows[np.isin(grade[rows], wanted)].tolist()]


def rows_of(words: Iterable[str], lexicon: Lexicon) -> list[int]:
    wanted, name = list(parse_words(words, lexicon.language)), lexicon.name
    if absent := next((word for word in wanted if word not in lexicon), None):
        raise IllegalError(f"{absent} is not in the lexicon {name}. Check it, or try another.")
    return [bisect_left(lexicon.words, word) for word in wanted]


def _measure(lexicon: Lexicon, dice: Dice, runner: Runner | None) -> Arrays:
    words, language = lexicon.words, lexicon.language
    probability, error = chances(words, dice, language=language, runner=runner)
    length = np.array([len(word) for word in words], np.uint8)
    numbers: dict[str, int] = {}
    group = np.array([numbers.setdefault(alphagram(w), len(numbers)) for w in words], np.int32)
    zipf = zipfs(words, language)
    sizes = scowl_sizes(words) if language is ENGLISH else np.zeros(len(words), np.uint8)
    # Three-letter words are ranked as if they counted, for those who play Big dice that way.
    points = _expected(probability, length, SHORTEST_WORD)
    shares = _expected(probability, length, minimum_length(len(dice.faces)))
    group_points = _group_totals(points, group)
    return {
        "probability": probability,
        "error": error,
        "grade": assign_grades(sizes, zipf, shares),
        "frequency_percentile": percentiles(zipf),
        "score_percentile": percentiles(points),
        "anagram_percentile": percentiles(group_points),
        "_length": length,
        "_group": group,
    }


def _expected(probability: Floats, length: NDArray[np.uint8], min_length: int) -> Floats:
    return np.where(length >= min_length, probability * _POINTS[length], 0)


def _group_totals(points: Floats, group: NDArray[np.int32]) -> Floats:
    return np.bincount(group, points).astype(np.float64)[group]
