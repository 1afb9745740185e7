import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome.lexicon.definitions.lines import LONGEST_LINE, line_of
from anadrome.lexicon.senses import Sense

BIRD = "a small brown bird of the northern marshes"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{BIRD}; nests in reeds", BIRD),
        ("tidy; in good order; well kept", "tidy; in good order; well kept"),
        ("(usually followed by 'to') inclined", "inclined"),
        ("(of wine) dry", "(of wine) dry"),
        (f"{BIRD} (rare; shy)", f"{BIRD} (rare; shy)"),
        (f"{BIRD} (once thought to be a kind of warbler)", BIRD),
        (f"{BIRD} especially one seen at dusk in the autumn", BIRD),
        (
            f"{BIRD} that sings at dusk in the early autumn",
            f"{BIRD} that sings at dusk in the early autumn",
        ),
        (f"{BIRD} that sings at dusk in the early autumn from the very tops of the reeds", BIRD),
        (f"{BIRD}{' and of the fens' * 6}", f"{BIRD}{' and of the fens' * 3}…"),
    ],
)
def test_a_line_ends_where_a_phrase_does(text, line):
    assert line_of(Sense(text, "noun", "WordNet")) == line


def test_a_gloss_is_short_already():
    text = f"{BIRD}; also a kind of hat"
    assert line_of(Sense(text, "noun", "model-written")) == text


PIECES = st.sampled_from(["(", ")", "; ", ": ", ", ", " ", " that ", " of ", "bird", "x" * 70])


@given(st.lists(PIECES, max_size=40), st.sampled_from([None, "TEA", "A" * 64]))
def test_any_text_gives_a_line_that_fits(pieces, root):
    line = line_of(Sense("a" + "".join(pieces), root=root, form="superlative"))
    assert 0 < len(line) <= LONGEST_LINE


def test_a_line_is_never_empty():
    assert line_of(Sense(": " + "a pond " * 20)).startswith(": a pond")
