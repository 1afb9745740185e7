"""What the pack's files hold, before they are zipped. `docs/formats.md` has the layouts."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from anadrome.lexicon.definitions import Definition, define_all
from anadrome.lexicon.definitions.lines import marked_line
from anadrome.lexicon.words import Lexicon
from anadrome.site.graph import graph_numbers
from anadrome.study.values import Values

LINES_PER_SHARD = 2048
SENSES_PER_SHARD = 1024


def planes(numbers: ArrayLike) -> bytes:
    """32-bit numbers as all their lowest bytes, then all their second, which zips better."""
    return np.asarray(numbers, "<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def graph_file(lexicon: Lexicon) -> bytes:
    return planes(graph_numbers(lexicon))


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


def definition_files(lexicon: Lexicon) -> Iterator[bytes]:
    """For each run of words, a shard of their short lines and then the shards of their senses."""
    definitions = _aligned(lexicon)
    for _ in range(0, len(lexicon), LINES_PER_SHARD):
        run = list(islice(definitions, LINES_PER_SHARD))
        yield _shard([_line(definition) for definition in run])
        for start in range(0, len(run), SENSES_PER_SHARD):
            yield _shard([_senses(each) for each in run[start : start + SENSES_PER_SHARD]])


def _aligned(lexicon: Lexicon) -> Iterator[Definition | None]:
    """Each word's definition, or None."""
    words = iter(lexicon)
    for definition in define_all(lexicon):
        yield from (None for _ in iter(words.__next__, definition.word))
        yield definition
    yield from (None for _ in words)


def _line(definition: Definition | None) -> str:
    return " ".join(marked_line(definition).split()) if definition else ""


def _senses(definition: Definition | None) -> str:
    if definition is None:
        return ""
    rows = [[one.text, one.part, one.source, one.root, one.form] for one in definition.senses]
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":"))


def _shard(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")
