import pytest
import wordfreq

from anadrome.lexicon import Lexicon, common_words, load_lexicon
from anadrome.lexicon.common import is_offensive, is_unfit
from anadrome.lexicon.frequency import zipfs


def test_frequencies_are_wordfreqs():
    words = [*load_lexicon().words[::500], "THE", "Z" * 64, "A" * 64]
    expected = [wordfreq.zipf_frequency(word, "en") for word in words]
    assert zipfs(words).tolist() == pytest.approx(expected, abs=0.011)


def test_common_words_make_fair_secrets():
    words = common_words()
    assert {"HOUSE", "QUESTION", "ZEBRA", "GLASS"} <= set(words)
    assert not {"HOUSES", "STOPPED", "BAKING", "TRIED", "AALII", "TEXAS", "BITCH"} & set(words)
    assert words.index("HOUSE") < words.index("ZEBRA")
    assert {len(word) for word in words} == set(range(4, 13))


def test_a_lexicon_may_have_no_common_words():
    assert common_words(Lexicon(["flum", "snerk"])) == common_words(Lexicon([])) == ()


def test_the_forms_of_an_offensive_word_are_unfit_but_not_those_of_a_name():
    assert [*filter(is_unfit, ["RAPED", "DRAPED", "JOHN", "JOHNS"])] == ["RAPED", "JOHN"]


def test_only_whole_words_are_offensive_and_no_everyday_word_is():
    words = ["ASS", "ASSES", "ASSET", "ASSESS", "CRAP", "SCRAPE", "SPICES", "TITLE", "LESBIAN"]
    assert [*filter(is_offensive, words)] == ["ASS", "ASSES", "CRAP"]
    for lexicon in "enable", "en", ["bitches", "house"]:
        assert not any(map(is_offensive, common_words(lexicon, min_length=2, max_length=64)))
