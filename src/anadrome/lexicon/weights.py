"""Weights, which say how likely each word is to be the secret.

The reader of word lists finds each word and its number. This module reads the numbers.
"""

import math
import os
import re
from collections import defaultdict
from collections.abc import Mapping

from anadrome.lexicon.language import Language, language_of
from anadrome.lexicon.reader import read_list
from anadrome.lexicon.reader.entries import ListEntry, Options
from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.errors import MalformedError, excerpt, naming

WeightsSource = Mapping[str, float] | str | os.PathLike[str]
"""What a `weights` argument takes: a map from word to number, or the path of a file of them."""

# Numbers as English writes them (1,234.5), and as most of Europe does (1.234,5). Either may have
# spaces, as in 1 234 and 12 %.
_NUMBER = r"[+-]?(?=[.,]?\d)([1-9]\d{0,2}([%s ]\d{3})+|\d*+)([%s]\d*+)?([eE][+-]?\d++)?( ?%%)?"
_POINT_NUMBER, _COMMA_NUMBER = re.compile(_NUMBER % (",", ".")), re.compile(_NUMBER % (".", ","))

Weighed = list[tuple[Word, ListEntry]]  # the word is empty if the entry was skipped


def read_weights(source: WeightsSource, *, language: Language | str = "en") -> dict[Word, float]:
    """Each word's weight, in alphabetical order. Only their ratios matter, and zero is allowed.

    Spellings of one word, like "march" and "March", add up. Raises `MalformedError`, naming the
    line, for a weight that is negative or not a number, and for a spelling with two weights. At
    least one weight must be above zero.

    >>> read_weights({"slate": 1, "crane": 2.5})
    {'CRANE': 2.5, 'SLATE': 1.0}
    """
    language = language_of(language)
    if isinstance(source, Mapping):
        entries = [ListEntry(None, text, number=str(number)) for text, number in source.items()]
        weighed, name = [(parse_word(each.text, language), each) for each in entries], "the weights"
    else:
        weighed, name = _read_file(source, language), os.fspath(source)
    with naming(f"Cannot read {name}"):
        return dict(sorted(_added_up(weighed, language).items()))


def _read_file(path: str | os.PathLike[str], language: Language) -> Weighed:
    from anadrome.lexicon.reader.columns import ColumnError  # slow, like the other parsers

    try:
        return read_list(path, Options(language=language, weights=True)).weighed
    except ColumnError as error:  # weights have no `column` option
        remedy = "Head them with the names word and weight."
        raise MalformedError(f"Cannot tell which columns of {path} to read. {remedy}") from error


def _added_up(weighed: Weighed, language: Language) -> dict[Word, float]:
    if not weighed:
        raise MalformedError("there are none. Give at least one word a weight above zero.")
    weights: dict[Word, float] = defaultdict(float)
    spellings: dict[str, float] = {}
    form = _number_form([entry for word, entry in weighed if word])
    for word, entry in weighed:
        if word or form.fullmatch(entry.number):
            weight = _weight(entry, form)
            weights[word] += 0 if entry.text in spellings else weight
            if (earlier := spellings.setdefault(entry.text, weight)) != weight and word:
                raise MalformedError(
                    f"{entry.place} already weighs {earlier:g}. Give it one weight."
                )
    word, last = weighed[-1]
    is_sum = math.isclose(2 * weights[word], sum(weights.values()), rel_tol=1e-4)
    if word == "TOTAL" and is_sum and last.line and len(weighed) > 2:
        raise MalformedError(f"{last.place} is the total of the other weights. Delete it.")
    weights.pop("", None)  # the skipped entries, which counted only towards that total
    foreign = sum(spellings.get(e.text, 0) for word, e in weighed if not word and e.text.isalpha())
    if foreign > sum(weights.values()):
        raise MalformedError(
            f"most of the weight is on words with letters outside the {language.name} alphabet. "
            "Set `language` to theirs."
        )
    if not 0 < max(weights.values(), default=0) < math.inf:
        raise MalformedError("the greatest weight must be above zero, and at most 1e308.")
    return weights


def _number_form(entries: list[ListEntry]) -> re.Pattern[str]:
    """Whether a point or a comma marks decimals. The first number that fits only one decides."""
    for entry in entries:
        point, comma = _POINT_NUMBER.fullmatch(entry.number), _COMMA_NUMBER.fullmatch(entry.number)
        if bool(point) != bool(comma):
            return _COMMA_NUMBER if comma else _POINT_NUMBER
    for entry in entries:
        if "," in entry.number and _POINT_NUMBER.fullmatch(entry.number):
            raise MalformedError(
                f"{entry.place} has {entry.number}, where the comma could mark decimals or "
                "thousands. Write the numbers without commas."
            )
    return _POINT_NUMBER


def _weight(entry: ListEntry, form: re.Pattern[str]) -> float:
    if form.fullmatch(entry.number):
        grouping = "[. %]" if form is _COMMA_NUMBER else "[, %]"
        digits = re.sub(grouping, "", entry.number).replace(",", ".")
        if 0 <= (weight := float(digits) / (100 if "%" in entry.number else 1)) < math.inf:
            return weight
    raise MalformedError(
        f"{entry.place} has the weight {excerpt(entry.number)}. Give a number that is zero or more."
    )
