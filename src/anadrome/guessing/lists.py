"""A game's words: the answers and guesses that a caller gives, and the answers' weights."""

import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.common import EVERYDAY, inflection_test, is_unfit
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.reader import read_list
from anadrome.lexicon.reader.entries import Options
from anadrome.lexicon.words import Lexicon, Word, parse_words
from anadrome.runtime.errors import InputError
from anadrome.runtime.progress import log

WordSource = Iterable[str] | str | os.PathLike[str]
"""Some words, or the path of a word list."""

LENGTHS = range(4, 9)
USUAL_LENGTH = 5

# Each step gives a weight to the words that have at least a Zipf frequency. The search is quicker
# with a few distinct weights than with a smooth curve. The English steps are a judgement, as there
# is no record of the words that people pick.
_ENGLISH_STEPS = {EVERYDAY: 12, 2.5: 4, 2.0: 1}
# For every other language. `benchmarks/wordle_languages.py` tries them on real games' answers.
_STEPS = {3.5: 32, 2.8: 16, 1.5: 4, 1.0: 1}
_ODD_CHOICE = 4  # an inflection, a name or a rude word is this many times less likely


class Lists(NamedTuple):
    """Words of one length. A list is empty if the caller left it to the game."""

    answers: list[Word]
    guesses: list[Word]
    length: int


def given_lists(
    answers: WordSource | None,
    guesses: WordSource | None,
    length: int | None,
    lexicon: LexiconSource | None,
    weighted: Iterable[Word] | None,
    language: Language | None,
) -> Lists:
    """The length defaults to that of the answers, or else of the guesses, or else 5.

    The `weighted` words stand in for the answers. If their lengths vary, as in a list of word
    counts, they do not set the length. Outside English, each list stands in for the other.
    """
    secrets = None if answers is None else words_of(answers, language, weighted is None)
    allowed = None if guesses is None else words_of(guesses, language)
    if length is None:
        lengths = {len(word) for word in weighted or ()}
        length = _length_of(secrets or allowed or []) or (
            lengths.pop() if len(lengths) == 1 else USUAL_LENGTH
        )
    check_length(length)
    if secrets is None and weighted is not None:
        secrets = _of_length(weighted, length, "list of weights")
    stand_in: list[Word] = []  # the lexicon's words, for a list that was not given
    if lexicon is not None and None in (secrets, allowed):
        stand_in = lexicon_words(lexicon, length)
    elif language not in (None, ENGLISH):
        stand_in = _of_length(secrets or allowed or (), length, "list")
    return Lists(
        stand_in if secrets is None else _of_length(secrets, length, "list of answers"),
        stand_in if allowed is None else _of_length(allowed, length, "list of guesses"),
        length,
    )


def words_of(source: WordSource, language: Language | None, unweighted: bool = False) -> list[Word]:
    """With no language the words are English, and a file that looks foreign is refused."""
    if not isinstance(source, str | os.PathLike):
        return parse_words(source, language or ENGLISH)
    listed = read_list(source, Options(language=language))
    if unweighted and listed.has_numbers:
        log.warning(
            "The numbers beside the answers are not used. To use them, give the file as `weights`."
        )
    return list(listed.words)


def weights_of(answers: list[Word], weights: Mapping[Word, float]) -> dict[Word, float]:
    """The answers' weights, in alphabetical order."""
    if missing := sorted(set(answers) - weights.keys()):
        others = f" and {len(missing) - 1:,} more have" if missing[1:] else " has"
        remedy = "Give every answer a weight, or shorten `answers`."
        raise InputError(f"The answer {missing[0]}{others} no weight. {remedy}")
    if not any(weights[word] for word in answers):
        raise InputError("No answer has a weight above zero.")
    return {word: weights[word] for word in sorted(answers)}


def likely_weights(words: list[Word], lexicon: Lexicon) -> dict[Word, float]:
    """Our own weights, from how common each word is. Rare words get none."""
    weights: dict[Word, float] = {}
    language, is_inflected = lexicon.language, inflection_test(lexicon)
    steps = _ENGLISH_STEPS if language is ENGLISH else _STEPS
    for word, zipf in zip(words, zipfs(words, language).round(2), strict=True):
        weight = next((weight for least, weight in steps.items() if zipf >= least), 0)
        if weight and (is_unfit(word, language) or is_inflected(word)):
            weight //= _ODD_CHOICE
        if weight:
            weights[word] = weight
    return weights


def lexicon_words(lexicon: LexiconSource, length: int) -> list[Word]:
    return _of_length(load_lexicon(lexicon), length, "lexicon")


def check_length(length: int) -> None:
    if length not in LENGTHS:
        raise InputError(f"Words must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")


def _of_length(words: Iterable[Word], length: int, source: str) -> list[Word]:
    fitting = [word for word in words if len(word) == length]
    if not fitting:
        raise InputError(f"The {source} has no words of {length} letters.")
    return fitting


def _length_of(words: list[Word]) -> int | None:
    examples = {len(word): word for word in words}
    if len(examples) > 1:
        raise InputError(
            f"The list has words of several lengths, like {examples[min(examples)]} and "
            f"{examples[max(examples)]}. "
            f"Choose one from {LENGTHS[0]} to {LENGTHS[-1]} with `length`."
        )
    return next(iter(examples), None)
