"""What holds across the public API."""

import pytest

from anadrome import boggle, hangman, lexicon, study
from anadrome.lexicon import definitions

WORDS = ["cat", "act"]


@pytest.mark.parametrize(
    "call",
    [
        lambda text: lexicon.Lexicon(text),
        lambda text: boggle.score(text),
        lambda text: study.word_values(WORDS).of(text),
        lambda text: list(definitions.define_all(words=text)),
    ],
)
def test_one_string_never_passes_for_a_list_of_its_letters(call):
    with pytest.raises(TypeError, match="in a list"):
        call("cats")


def test_words_may_be_given_as_a_list_a_file_or_a_name(tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(WORDS))
    for source in (WORDS, path, str(path)):
        assert boggle.solve("cats", lexicon=source).points == 2
        assert list(hangman.Dealer(source).secrets) == ["ACT", "CAT"]
    assert len(hangman.Dealer("enable").secrets) == 172_820


def test_values_hold_their_lexicons_words():
    values = study.word_values(WORDS)
    assert ("cat" in values, "dog" in values, list(values)) == (True, False, ["ACT", "CAT"])
