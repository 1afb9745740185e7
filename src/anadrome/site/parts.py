"""The parts of a lexicon's pack: its word graph, everyday words, values and definitions.

Each is made once, and then found in the pack's folder. `docs/formats.md` has the files' layouts.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from anadrome.boggle.dice import dice_sets
from anadrome.boggle.rules import SHORTEST_WORD
from anadrome.hangman.likely import RAREST_UNLISTED
from anadrome.lexicon import definitions
from anadrome.lexicon.catalog import BUILT_IN, load_installed, todays_english
from anadrome.lexicon.common import common_words, is_offensive, is_unfit, stems
from anadrome.lexicon.definitions import Definition
from anadrome.lexicon.definitions.lookup import define_each
from anadrome.lexicon.frequency import used_words, zipfs
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.words import Lexicon, Word, form_of
from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.progress import task
from anadrome.site.graph import graph_numbers
from anadrome.site.pack_folder import FileName, PackFolder
from anadrome.study.values import Values, word_values

LINES_PER_SHARD = 2048
SENSES_PER_SHARD = 1024
_IN_USE = 3.0
"""The least Zipf frequency of an everyday inflection. Below it come WIFES and MAYED."""

_CONTRACTIONS = {"HERES", "HOWS", "SHES", "THERES", "WHATS", "WHENS", "WHERES", "YOUS"}
"""English plurals that are frequent only because people leave out an apostrophe."""


class Part(NamedTuple):
    files: list[FileName]
    missing: str = ""
    """What it lacks, in a sentence for the player."""
    credit: str = ""
    borrows: str = ""
    """The lexicon whose own part covers the words that the two share."""


def graph_part(lexicon: Lexicon, folder: PackFolder) -> Part:
    """The graph and, except in English, the offensive words. A board needs both."""
    language = lexicon.language
    with task(f"Packing the words of {lexicon.name.upper()}"):
        key = f"graph {lexicon.digest} {language.letters}"
        files = folder.files_for(key, lambda: [graph_file(lexicon)])
        if language is not ENGLISH:
            # Hangman's guesser also shows words in use that the lexicon lacks.
            words = {*lexicon, *used_words(RAREST_UNLISTED, language=language)}
            text = " ".join(sorted(w for w in words if is_offensive(w, language))).encode()
            files += folder.files_of(text)
    return Part(files)


def everyday_part(lexicon: Lexicon, folder: PackFolder) -> Part:
    return Part(folder.files_of(everyday_file(lexicon)))


def values_part(lexicon: Lexicon, folder: PackFolder) -> Part:
    """For each dice set of its language, the words' values and then the cards in study order."""
    files, sets = [], dice_sets(lexicon.language)
    with task(f"Packing the values of {lexicon.name.upper()}", len(sets)) as advance:
        for dice in sets:
            files += _dice_files(word_values(lexicon, dice=dice, min_length=SHORTEST_WORD), folder)
            advance(1)
    return Part(files)


def _dice_files(values: Values, folder: PackFolder) -> list[FileName]:
    table = values_file(values)
    key = f"values {values.lexicon.digest} {fingerprint(table)}"
    return folder.files_for(key, lambda: [table, cards_file(values)])


def definitions_part(lexicon: Lexicon, folder: PackFolder) -> Part:
    """Today's English defines only the words that it adds, and borrows the rest from ENABLE."""
    edition = definitions.prepare(lexicon)
    borrows = BUILT_IN if lexicon is todays_english() else ""
    lent = load_installed(borrows) if borrows else ()
    key = f"definitions {lexicon.digest} {edition.key}{borrows}"
    files = folder.files_for(key, lambda: definition_files(lexicon, lent))
    missing = (
        f"Many definitions are missing, as {' and '.join(edition.missing)} could not be "
        "downloaded. Anadrome will try again next time."
    )
    return Part(files, missing if edition.missing else "", edition.credits, borrows)


PARTS: dict[str, Callable[[Lexicon, PackFolder], Part]] = {
    "graph": graph_part,
    "everyday": everyday_part,
    "values": values_part,
    "definitions": definitions_part,
}
"""In the order that a page needs them."""


def planes(numbers: ArrayLike) -> bytes:
    """32-bit numbers as every number's lowest byte, then every second byte, and so on.

    This order compresses better.
    """
    return np.asarray(numbers, "<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def graph_file(lexicon: Lexicon) -> bytes:
    return planes(graph_numbers(lexicon, lexicon.language))


def everyday_file(lexicon: Lexicon) -> bytes:
    """A bit for each word, lowest first. It is set for common words and their inflections.

    The browser's Boggle puzzles require these words, and take any others as a bonus.
    """
    language = lexicon.language
    common = set(common_words(lexicon, min_length=SHORTEST_WORD))

    def is_everyday(word: Word) -> bool:
        if language is ENGLISH and word in _CONTRACTIONS:
            return False
        roots = stems(word) if language is ENGLISH else {language.fold(form_of(lexicon, word).stem)}
        return not common.isdisjoint({word, *roots}) and not is_unfit(word, language)

    bits = zipfs(lexicon, language) >= _IN_USE
    bits[bits] = [is_everyday(lexicon.words[index]) for index in np.flatnonzero(bits)]
    return np.packbits(bits, bitorder="little").tobytes()


def values_file(values: Values) -> bytes:
    """Four bytes for each word, its grade and percentiles; then its expected points as a float."""
    percentiles = (values.frequency_percentile, values.score_percentile, values.anagram_percentile)
    ranks = np.stack([values.grade, *percentiles], axis=1).astype(np.uint8).view("<u4").ravel()
    # Rounding away a float's low 16 bits halves the file, for an error under 0.4%.
    points = (values.expected_points.astype("<f4").view("<u4") + 0x8000) & 0xFFFF0000
    return planes(np.concatenate([ranks, points]))


def cards_file(values: Values) -> bytes:
    """The index of one word from each anagram group that can score, in study order."""
    index = {word: number for number, word in enumerate(values.lexicon)}
    return planes([index[group.words[0]] for group in values.groups()])


def definition_files(lexicon: Lexicon, left_out: Iterable[Word] = ()) -> Iterator[bytes]:
    """For each run of words, a shard of their short lines and then the shards of their senses."""
    skipped = set(left_out)
    defined = define_each([word for word in lexicon if word not in skipped], lexicon)
    by_word = (None if word in skipped else next(defined) for word in lexicon)
    while run := list(islice(by_word, LINES_PER_SHARD)):
        yield _shard([_line(definition) for definition in run])
        for start in range(0, len(run), SENSES_PER_SHARD):
            yield _shard([_senses(each) for each in run[start : start + SENSES_PER_SHARD]])


def _line(definition: Definition | None) -> str:
    return " ".join(definition.line.split()) if definition else ""


def _senses(definition: Definition | None) -> str:
    if definition is None:
        return ""
    rows = [[one.text, one.part, one.source, one.root, one.form] for one in definition.senses]
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":"))


def _shard(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")
