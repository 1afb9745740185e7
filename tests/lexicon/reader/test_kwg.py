import gzip
import struct
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import InputError, LimitError, MalformedError
from anadrome.lexicon.reader.entries import Options
from anadrome.lexicon.reader.formats import parse

# wolges built these from the words below: a DAWG alone, with a GADDAG, and with wide arcs.
FIXTURES = Path(__file__).parents[2] / "fixtures" / "lexicons"
FILES = ["dawg.kwg", "gaddawg.kwg", "gaddawg.kbwg"]
WORDS = ["FLUM", "FLUMS", "SNERK", "WUG", "WUGS"]

WORD, LAST = 1 << 23, 1 << 22


def graph(*nodes):
    """A KWG whose first letters are at node 1, from a (tile, flags, arc) for each node."""
    bits = [LAST | 1, *(tile << 24 | flags | arc for tile, flags, arc in nodes)]
    return struct.pack(f"<{len(bits)}I", *bits)


@pytest.mark.parametrize("name", FILES)
def test_files_from_wolges_read_as_their_words(read, name):
    data = (FIXTURES / name).read_bytes()
    assert read(data).words == read(gzip.compress(data)).words == WORDS


# In a full-size file the first letters may be far in. Then the root has no zero byte, or it also
# makes sense as the root of a narrow graph.
@pytest.mark.parametrize("root", [0x010101, 0x4001])
def test_a_wide_graph_is_read_wherever_its_first_letters_are(read, root):
    filler = [1 << 24] * (root - 1)
    nodes = [root << 8 | 0x40, *filler, 0x80 | 1, 0xC0 | 9, *filler]
    assert read(struct.pack(f"<{len(nodes)}I", *nodes) * 3).words == ["A", "I"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (graph((1, WORD | LAST, 9)), "cut short"),
        (graph((1, WORD, 0)), "cut short"),
        (graph((1, WORD | LAST, 1)), "it loops"),
        (graph((2, WORD, 0), (1, WORD | LAST, 0)), "out of order"),
        (graph((1, LAST, 0)), "spells no word"),
        (graph((27, WORD | LAST, 0)), "an alphabet other than A to Z"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_graph_is_refused(read, data, cause):
    with pytest.raises(MalformedError, match=cause):
        read(data)


def test_a_tiny_graph_of_a_trillion_words_is_refused_at_once(read):
    arcs = [*range(3, 81, 2), 0]
    with pytest.raises(LimitError, match="5,000,000 words"):
        read(graph(*(node for arc in arcs for node in [(1, WORD, arc), (2, WORD | LAST, arc)])))


@given(st.sampled_from(FILES), st.integers(0, 1000), st.integers(0, 255))
def test_any_changed_byte_gives_words_or_one_of_our_errors(name, place, value):
    data = bytearray((FIXTURES / name).read_bytes())
    data[place % len(data)] = value
    try:
        words = parse(bytes(data), name, Options(format="kwg")).words
    except InputError:
        return
    assert words == sorted(set(words))
