import json
from collections import Counter
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import IllegalError, LimitError, MalformedError
from anadrome.lexicon import Lexicon, anagrams, hooks, search

# The browser's look-up is tested against this file too.
LOOKUPS = json.loads((Path(__file__).parents[1] / "fixtures" / "lookups.json").read_text())

EVERY_WORD = Lexicon("".join(w) for size in range(1, 6) for w in product("ABC", repeat=size))
queries = st.text("ABC?*", min_size=1, max_size=6)


def can_spell(tiles, word):
    return "*" in tiles or (Counter(word) - Counter(tiles)).total() <= tiles.count("?")


def uses_up(tiles, word):
    letters = Counter(tiles.replace("?", "").replace("*", ""))
    return letters <= Counter(word) and len(word) >= len(tiles.replace("*", ""))


@pytest.mark.parametrize(
    ("kind", "argument"), [("patterns", "pattern"), ("anagrams", "anagram"), ("from", "letters")]
)
def test_the_shared_searches(kind, argument):
    for case in LOOKUPS[kind]:
        assert search(**{argument: case["query"]}) == case["words"], case["query"]


def test_the_shared_hooks():
    for case in LOOKUPS["hooks"]:
        assert hooks(case["word"]) == (case["front"], case["back"])


@given(queries)
def test_each_search_agrees_with_its_plain_twin(query):
    words = EVERY_WORD.words
    assert search(query, lexicon=EVERY_WORD) == [w for w in words if fnmatchcase(w, query)]
    spelt = [word for word in words if can_spell(query, word)]
    assert search(letters=query, lexicon=EVERY_WORD) == spelt
    assert search(anagram=query, lexicon=EVERY_WORD) == [w for w in spelt if uses_up(query, w)]


def test_tests_combine():
    found = search(
        "a*", letters="abc?", min_length=4, max_length=4, anagram="cc*", lexicon=EVERY_WORD
    )
    assert found == ["ABCC", "ACBC", "ACCB"]


def test_anagrams_leave_out_the_word_itself():
    assert anagrams("Tea") == ["ATE", "EAT", "ETA", "TAE"]


def test_many_stars_do_not_backtrack_for_ever():
    assert search("*A" * 30 + "*B", lexicon=Lexicon(["A" * 64])) == []


@pytest.mark.parametrize("query", ["", "a.b", "[ab]", "я", "a b", "½"])
def test_a_query_has_only_letters_and_wildcards(query):
    with pytest.raises(MalformedError, match="Use English letters"):
        search(anagram=query)


def test_impossible_bounds_are_refused():
    with pytest.raises(IllegalError, match="at least 5 letters and at most 4"):
        search(min_length=5, max_length=4)
    with pytest.raises(LimitError, match="limit of 129"):
        search("?" * 130)


def test_what_is_typed_is_folded_in_the_lexicons_language():
    spanish = Lexicon(["año", "ano", "años", "baño", "ñao", "ñaño", "paño"], language="es")
    assert search("?Ñó*", lexicon=spanish) == ["AÑO", "AÑOS"]
    assert search(letters="óñá", lexicon=spanish) == ["AÑO", "ÑAO"]
    assert anagrams("año", lexicon=spanish) == ["ÑAO"]
    assert hooks("año", lexicon=spanish) == ("BÑP", "S")
    assert search("café?") == ["CAFES"]
    with pytest.raises(MalformedError, match="Use Russian letters"):
        search("kot", lexicon=Lexicon(["кот"], language="ru"))
