import random
import re

import pytest

from anadrome.lexicon import common_words, load_lexicon
from anadrome.lexicon.definitions import define, define_all, prepare
from anadrome.lexicon.definitions.glosses import PATH, parse_gloss, read_glosses
from anadrome.lexicon.reader.notation import part_named
from anadrome.runtime.errors import MalformedError
from anadrome.wordle.lists import times_lists
from benchmarks.definitions import by_value, csw_words, expected_points

NOUN, VERB, ADJECTIVE = "noun", "verb", "adjective"


@pytest.fixture(scope="module", autouse=True)
def _sources():
    assert prepare().missing == ()


def test_a_word_never_gets_the_sense_of_a_name_or_an_abbreviation():
    assert define("NNE") is None  # a compass point
    for word, wrong in [("ATES", "goddess"), ("ARES", "war"), ("LIMA", "Peru"), ("MIS", "mile")]:
        assert not any(wrong in sense.text for sense in define(word).senses)


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("TAE", "to (Scots)"),
        ("DROWN", "to die under water for lack of air"),
        ("FARLS", "plural of FARL: a thin, triangular cake of oatmeal or flour (Scots)"),
        ("TES", "plural of TE: the seventh note of the sol-fa scale"),
        ("OES", "plural of OE: a whirlwind off the Faroe Islands"),
        ("THE", "the word that points to a particular person or thing"),
        ("ATES", "plural of ATE: a reckless impulse that leads to ruin"),
    ],
)
def test_glosses_fill_the_gaps(word, line):
    assert (define(word).line, define(word).source) == (line, "model-written")


@pytest.mark.parametrize(
    ("word", "root", "part"),
    [
        *[("ATE", "EAT", VERB), ("WENT", "GO", VERB), ("CAME", "COME", VERB), ("IS", "BE", VERB)],
        *[("GEESE", "GOOSE", NOUN), ("SETAE", "SETA", NOUN), ("WOMEN", "WOMAN", NOUN)],
        *[("HOPING", "HOPE", VERB), ("STOPPED", "STOP", VERB), ("SINGED", "SINGE", VERB)],
        *[("RESOLD", "RESELL", VERB), ("EERIER", "EERIE", ADJECTIVE), ("TYROS", "TYRO", NOUN)],
        *[("SEED", None, NOUN), ("NEWS", None, NOUN), ("FOREST", None, NOUN), ("SATE", None, VERB)],
    ],
)
def test_roots_and_parts(word, root, part):
    assert (define(word).root, define(word).part) == (root, part)


def test_offensive_senses_are_labelled_and_last():
    assert "offensive" not in define("QUEENS").line
    assert define("QUEEN").senses[-1].text == "(offensive) a slur"
    assert define("SQUAW").line == "(offensive) a slur"


def test_the_valuable_words_are_covered():
    points = expected_points()
    words = by_value(points)[:45_000]  # the rest could only add to the share
    defined = {definition.word for definition in define_all(words=words)}
    assert sum(points[word] for word in defined) / sum(points.values()) >= 0.95
    assert len(defined.intersection(words[:1000])) >= 990


def test_every_usual_secret_is_defined():
    secrets = [*times_lists()[0], *common_words()]
    assert [definition.word for definition in define_all(words=secrets)] == secrets


def test_in_bulk_is_as_one_by_one_and_leaves_no_debris():
    words = random.Random(1).sample(load_lexicon().words, 1500)
    definitions = list(define_all(words=words))
    assert definitions[:200] == [*filter(None, map(define, words[:300]))][:200]
    debris = re.compile(r'\[|`|--|\bSee [A-Z]|; as,|  |[,;:(]$|; "')
    assert [d.line for d in definitions if debris.search(d.line) or len(d.line) > 100] == []


def test_a_files_own_senses_come_first(tmp_path):
    (tmp_path / "club.txt").write_text("TEA\tthe club drink\nBLORP\ta wobble\nSKIFF\n")
    lines = [definition.line for definition in define_all(tmp_path / "club.txt")]
    assert lines == ["a wobble", define("SKIFF").line, "the club drink"]
    assert define("tea", lexicon=tmp_path / "club.txt").senses[1:] == define("tea").senses
    assert prepare(tmp_path / "club.txt").key != prepare().key


def test_only_words_can_be_defined():
    with pytest.raises(MalformedError, match="not a word"):
        define("t3a")


def test_the_gloss_file_is_sorted_and_well_formed():
    text = PATH.read_text("utf-8")
    rows = [line.split(" | ") for line in text.splitlines() if line and line[0] != "#"]
    words = [word for word, _, _ in rows]
    assert "MODEL-WRITTEN" in text[:200]
    assert words == sorted(words)
    assert set(words) <= {*load_lexicon("en"), *times_lists()[0], *csw_words()}
    assert all(part and part_named(part) == part for part in {row[1].rstrip("!") for row in rows})
    assert max(len(meaning) for _, _, meaning in rows) <= 80


def test_every_gloss_shows_and_every_link_leads_somewhere():
    glosses = read_glosses()
    definitions = {definition.word: definition for definition in define_all(words=glosses)}
    assert set(definitions) == set(glosses)
    dead = [
        (word, link)
        for word, lines in glosses.items()
        for link in parse_gloss(lines).headword.links
        if link.root not in {sense.root for sense in definitions[word].senses}
    ]
    assert dead == []


@pytest.mark.parametrize("word", ["emails", "blog", "meme", "favourite", "app", "smartphones"])
def test_todays_new_words_are_defined(word):
    assert word in load_lexicon("en")
    assert define(word, lexicon="en").line
