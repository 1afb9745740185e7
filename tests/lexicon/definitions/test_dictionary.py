import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome.lexicon.definitions.dictionary import Dictionary
from anadrome.lexicon.definitions.meanings import Headword, Link, Meaning
from anadrome.lexicon.definitions.spelling import regular_links, with_s
from anadrome.lexicon.senses import Sense, SenseTable

PARTS = {"n": "noun", "v": "verb", "a": "adjective"}


def dictionary(headwords, words="", links=(), glosses=None, listed=""):
    """Headwords are like "RATE/v/5". Each is defined by its own name and part: "rate v"."""
    entries = {}
    for word, part, uses in (headword.split("/") for headword in headwords.split()):
        meaning = Meaning(PARTS[part], "WordNet", 0.2 + int(uses), [f"{word.lower()} {part}"])
        entries.setdefault(word, Headword([], [])).meanings.append(meaning)
    for word, *link in links:
        entries.setdefault(word, Headword([], [])).links.append(Link(*link))
    known = {*words.split(), *entries}
    own = SenseTable(listed.encode).senses_of
    return Dictionary(lambda w: entries.get(w, Headword([], [])), glosses or {}, own, known)


@pytest.mark.parametrize(
    ("headwords", "words", "word", "line"),
    [
        ("RATE/n/9 RATE/v/1", "", "RATES", "plural of RATE: rate n"),
        ("RATE/n/1 RATE/v/9", "", "RATES", "present of RATE: rate v"),
        ("RATE/n/9 RATE/v/1 RAT/v/9", "", "RATED", "past of RATE: rate v"),
        ("RATE/v/9 RAT/v/1", "", "RATTING", "present participle of RAT: rat v"),
        ("TRY/v/0", "", "TRIED", "past of TRY: try v"),
        ("TIE/v/0", "", "TYING", "present participle of TIE: tie v"),
        ("PANIC/v/0", "", "PANICKED", "past of PANIC: panic v"),
        ("BOX/n/0", "", "BOXES", "plural of BOX: box n"),
        ("MASS/n/9 MASSE/n/0", "", "MASSES", "plural of MASS: mass n"),
        ("VIS/n/0 VISE/n/0", "", "VISES", "plural of VISE: vise n"),
        ("SING/v/99 SINGE/v/0", "", "SINGED", "past of SINGE: singe v"),
        ("SING/v/99 SINGE/v/0", "", "SINGING", "present participle of SING: sing v"),
        ("ICY/a/0", "ICIER ICIEST", "ICIER", "comparative of ICY: icy a"),
        ("SEAT/v/3 SEATED/a/2", "", "SEATED", "past of SEAT: seat v"),
        ("TIRE/v/3 TIRED/a/20", "", "TIRED", "tired a"),
        ("BUILD/v/50 BUILDING/n/20", "BUILDINGS", "BUILDING", "building n"),
        ("SEAMAN/n/0", "", "SEAMEN", "plural of SEAMAN: seaman n"),
        ("TIE/v/0", "", "RETIED", "past of RETIE: to tie again (TIE: tie v)"),
        ("HONE/v/0", "HONER HONERS", "HONERS", "plural of HONER: one that hones (HONE: hone v)"),
        ("HAPPY/a/0", "", "HAPPINESS", "the state of being happy (HAPPY: happy a)"),
    ],
)
def test_the_reading_that_makes_the_line(headwords, words, word, line):
    assert dictionary(headwords, words).define(word).line == line


@pytest.mark.parametrize(
    ("headwords", "words", "word"),
    [
        ("SEE/v/99 SEED/n/0", "SEEDS", "SEED"),
        ("FORE/a/9 FOREST/n/0", "", "FOREST"),
        ("ALIA/n/9 ALIAS/n/0", "ALIASES", "ALIAS"),
        ("AS/n/9 ASS/n/0", "", "ASS"),
        ("NEW/a/99 NEWS/n/0", "", "NEWS"),
    ],
)
def test_no_false_inflection(headwords, words, word):
    assert [sense.root for sense in dictionary(headwords, words).define(word).senses] == [None]


def test_outside_the_list_only_ier_and_iest_are_taken_for_comparisons():
    words = dictionary("SIDE/a/9 OOZY/a/0")
    assert words.define("SIDER") is None
    assert words.define("OOZIER").root == "OOZY"


def test_a_form_needs_its_root_in_the_right_part():
    assert dictionary("TEA/n/9", "TEAED").define("TEAED") is None


def test_irregular_forms_lead_unless_the_word_is_a_root_itself():
    links = [(past, "SIT", "verb", "past") for past in ("SAT", "SATE")]
    words = dictionary("SIT/v/99 RESIT/v/0 SATE/v/0", "SATES", links)
    assert words.define("SAT").line == "past of SIT: sit v"
    assert words.define("RESAT").line == "past of RESIT: resit v"
    assert [sense.root for sense in words.define("SATE").senses] == [None, "SIT"]


def test_a_gloss_comes_first_and_its_forms_follow():
    words = dictionary("TEE/n/0 TEE/v/9", glosses={"TEE": ["noun | a peg"]})
    assert [sense.text for sense in words.define("TEE").senses] == ["a peg", "tee v", "tee n"]
    assert words.define("TEES").senses[0] == Sense(
        "a peg", "noun", "model-written", "TEE", "plural"
    )
    assert words.define("TEED").source == "WordNet"


def test_a_gloss_can_link_and_hide():
    glosses = {
        "ATE": ["verb | past of EAT", "noun! | a blind impulse"],
        "GHI": ["noun | variant of GHEE"],
        "LEST": ["adjective! | -"],
    }
    words = dictionary("EAT/v/0 ATE/n/0 GHEE/n/0 LEST/a/0", glosses=glosses)
    assert [sense.text for sense in words.define("ATE").senses] == ["eat v", "a blind impulse"]
    assert words.define("ATES").line == "plural of ATE: a blind impulse"
    assert words.define("GHIS").line == "plural of GHI: ghee n"
    assert words.define("LEST") is None


def test_a_lists_own_senses_come_before_all_others():
    listed = (
        "BLORPED\tverb\tBLORP\tto wobble\nBLORPT\tverb\tBLORP\tto wobble\nTEE\tnoun\t\ta shirt\n"
    )
    words = dictionary("TEE/n/9", glosses={"TEE": ["noun | a peg"]}, listed=listed)
    sources = [sense.source for sense in words.define("TEE").senses]
    assert sources == ["word list", "model-written", "WordNet"]
    assert words.define("TEES").line == "plural of TEE: a shirt"
    assert words.define("BLORPED").line == "past of BLORP: to wobble"
    assert words.define("BLORPT").line == "form of BLORP: to wobble"


def test_an_offensive_sense_never_leads_while_there_is_another():
    meanings = [
        Meaning("noun", "WordNet", 9, ["(offensive) a slur"]),
        Meaning("verb", "WordNet", 1, ["to dig"]),
    ]
    words = Dictionary(lambda word: Headword(meanings, []), {}, lambda word: [], set())
    assert [sense.text for sense in words.define("DIG").senses] == ["to dig", "(offensive) a slur"]


@given(st.text("AEHOSTXY", min_size=3, max_size=6))
def test_an_s_form_leads_back_to_its_verb(verb):
    assert Link(verb, "verb", "present") in regular_links(with_s(verb))


@pytest.mark.parametrize("control", "\u202e\u202b\u2067\u200f\x1b\x9b")
def test_a_lists_definition_cannot_reverse_the_line_or_drive_a_terminal(control):
    words = dictionary("", listed=f"WUG\tnoun\t\ta {control}small bird\n")
    assert words.define("WUG").line == "a small bird"
    assert [sense.text for sense in words.define("WUGS").senses] == ["a small bird"]
