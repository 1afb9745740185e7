"""The pack's files. The browser's reader is tested on the same fixture, pack-1.json."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome.lexicon import Lexicon
from anadrome.lexicon.definitions import Definition, Sense
from anadrome.lexicon.language import language_of
from anadrome.site import parts
from anadrome.site.graph import graph_numbers

FIXTURE = Path(__file__).parents[1] / "fixtures" / "pack-1.json"
WORDS = ["EAT", "EATS", "SEAT", "TAE", "TEA", "TEAS", "ZA"]


def spelt(numbers, letters):
    """The words in a graph, read as the format's page describes it."""
    count, *rest = numbers
    masks, rest = rest[:count], rest[count:]
    if len(letters) >= 32:
        masks, rest = [low | rest[node] << 32 for node, low in enumerate(masks)], rest[count:]
    targets, unseen = iter(rest), iter(range(1, count))
    edges = [
        [(each, next(targets) or next(unseen)) for bit, each in enumerate(letters) if m >> bit & 1]
        for m in masks
    ]

    def below(node):
        ends = [""] if masks[node] >> len(letters) else []
        return ends + [letter + tail for letter, child in edges[node] for tail in below(child)]

    return below(0)


@pytest.mark.parametrize(
    ("code", "letters"), [("en", "ABZ"), ("es", "AZÑ"), ("pl", "AŹŻ"), ("ru", "ЁЮЯ")]
)
@given(data=st.data())
def test_a_graph_spells_its_words_with_one_node_for_each_set_of_endings(code, letters, data):
    words = sorted(data.draw(st.sets(st.text(letters, min_size=1, max_size=5), min_size=1)))
    prefixes = {word[:cut] for word in words for cut in range(len(word) + 1)}
    endings = {frozenset(w[len(p) :] for w in words if w.startswith(p)) for p in prefixes}
    numbers = graph_numbers(words, language_of(code))
    assert (spelt(numbers, language_of(code).letters), numbers[0]) == (words, len(endings))
    assert max(numbers) < 1 << 32


def made_up_files(monkeypatch):
    order = np.arange(len(WORDS))
    values = SimpleNamespace(
        grade=order % 5,
        frequency_percentile=order + 1,
        score_percentile=order + 11,
        anagram_percentile=np.full(len(WORDS), 100),
        expected_points=(order + 1) / 100,
    )
    definitions = [
        Definition("TEA", "thé,\nhot (model-written)", (Sense("thé", "noun", "model-written"),)),
        Definition("TEAS", "teas", (Sense("thé,\nhot", "noun", "WordNet", "TEA", "plural"),)),
    ]
    by_word = {definition.word: definition for definition in definitions}
    monkeypatch.setattr(parts, "define_each", lambda words, lexicon: map(by_word.get, words))
    lines, senses = parts.definition_files(Lexicon(WORDS))
    graph, table = parts.graph_file(Lexicon(WORDS)), parts.values_file(values)
    files = {"graph": graph, "values": table, "lines": lines, "senses": senses}
    return {"words": WORDS, **{name: content.hex() for name, content in files.items()}}


def test_the_layout_is_still_format_1(monkeypatch):
    assert made_up_files(monkeypatch) == json.loads(FIXTURE.read_text())


def test_so_is_that_of_other_alphabets():
    for code, sample in json.loads(FIXTURE.with_stem("pack-languages-1").read_bytes()).items():
        lexicon = Lexicon(sample["words"], language=code)
        assert parts.graph_file(lexicon).hex() == sample["graph"]
        assert parts.everyday_file(lexicon).hex() == sample["everyday"]


def test_each_run_of_words_has_a_shard_of_lines_and_then_its_shards_of_senses(monkeypatch):
    monkeypatch.setattr(parts, "LINES_PER_SHARD", 4)
    monkeypatch.setattr(parts, "SENSES_PER_SHARD", 2)
    monkeypatch.setattr(parts, "define_each", lambda words, lexicon: (None for _ in words))
    shards = parts.definition_files(Lexicon(WORDS))
    assert [shard.count(b"\n") for shard in shards] == [4, 2, 2, 3, 2, 1]
