import pytest

from anadrome.lexicon import sources
from anadrome.lexicon.definitions.meanings import Link
from anadrome.lexicon.definitions.webster import add_webster
from anadrome.lexicon.definitions.wordnet import read_wordnet
from tests.lexicon.definitions.made_up import write_webster, write_wordnet

pytestmark = pytest.mark.usefixtures("home")
DISPARAGING, OBSCENE = ";u 06717170 n 0000", ";u 07124340 n 0000"


def wordnet(*synsets, irregular=()):
    write_wordnet(*synsets, irregular=irregular)
    return read_wordnet(sources.WORDNET.folder)


def webster(*rows, words="", entries=None):
    write_webster(*rows)
    entries = entries or {}
    add_webster(sources.WEBSTER.folder, entries, set(words.split()))
    return entries


def texts(entry):
    return [text for meaning in entry.meanings for text in meaning.texts]


def test_wordnet_names_and_abbreviations_are_left_out():
    entries = wordnet(
        ("n", "Ate", "a goddess"),
        ("n", "east_northeast ENE", "a compass point"),
        ("n", "mile mi", "a long way"),
        ("n", "rapid_eye_movement rem", "a stage of sleep"),
        ("a", "fifty-one 51 li", "one over fifty"),
        ("n", "elves", "an acronym for flashes in the sky"),
        ("n", "ax axe", "a chopper"),
    )
    assert set(entries) == {"MILE", "AX", "AXE"}


@pytest.mark.parametrize(
    ("part", "gloss", "text"),
    [
        ("n", 'a small boat; "we rowed the skiff"', "a small boat"),
        ("v", "move fast", "to move fast"),
        ("v", "to move fast", "to move fast"),
        ("v", "(of a cat) hum", "(of a cat) to hum"),
        ("v", "printing; leave in", "(printing) to leave in"),
        ("a", "used of soup; very warm", "(used of soup) very warm"),
        ("n", "informal terms for a mother", "(informal) a mother"),
        ("n", "100 bits equal 1 bob in Erewhon", "a unit of money in Erewhon, 100 to the bob"),
        ("n", "the cry `boo'", "the cry 'boo'"),
        ("n", "obscene terms for dung", "(vulgar) dung"),
        ("n", "disparaging terms for a lazy person", "(disparaging) a lazy person"),
        ("n", "offensive term for a person from Erewhon", "(offensive) a slur"),
    ],
)
def test_wordnet_wording(part, gloss, text):
    assert texts(wordnet((part, "word", gloss))["WORD"]) == [text]


def test_a_gloss_with_no_head_takes_the_name_of_its_kind():
    entries = wordnet(
        ("n", "pot_herb", "a plant"), ("n", "dill", "native to Asia", 0, "@ 00000000 n")
    )
    assert texts(entries["DILL"]) == ["pot herb native to Asia"]


def test_offensive_senses_by_products_and_far_synonyms_come_late():
    entries = wordnet(
        ("n", "mink", "a rude name", 9, OBSCENE),
        ("n", "mink", "a name for Erewhonians", 0, DISPARAGING),
        ("n", "mink", "the fur of a mink", 5),
        ("n", "coat wrap cloak mink", "a garment"),
        ("n", "mink", "a small hunter"),
    )
    assert texts(entries["MINK"]) == [
        "a small hunter",
        "the fur of a mink",
        "a garment",
        "(vulgar) a rude name",
        "(offensive) a slur",
    ]


def test_wordnet_irregular_forms():
    irregular = [("n", "geese goose"), ("v", "sang sing"), ("a", "worst bad"), ("n", "gas gas")]
    assert {word: entry.links for word, entry in wordnet(irregular=irregular).items()} == {
        "GEESE": [Link("GOOSE", "noun", "plural")],
        "SANG": [Link("SING", "verb", "past")],
        "WORST": [Link("BAD", "adjective", "superlative")],
    }


@pytest.mark.parametrize(
    ("label", "wording", "part", "text"),
    [
        ("n.", "A small\n   pond; as, a mill pond.", "noun", "a small pond"),
        ("n.", "A bird (Avis rara), now lost. It sang.", "noun", "a bird, now lost"),
        ("n.", "A wading bird; -- called also stilt.", "noun", "a wading bird"),
        ("n.", "Hence, a dull person. [Obs.]", "noun", "a dull person"),
        ("n.", "A fog; esp., a sea fog.", "noun", "a fog; especially a sea fog"),
        ("n.", "To cut short.", "verb", "to cut short"),
        ("v. t.", "A sharp blow.", "noun", "a sharp blow"),
        ("n.", "Having two horns.", "adjective", "having two horns"),
        ("prep.", "Far beyond.", "preposition", "far beyond"),
    ],
)
def test_webster_wording_and_part(label, wording, part, text):
    [meaning] = webster(("word", label, wording), words="BEYOND")["WORD"].meanings
    assert (meaning.part, meaning.texts) == (part, [text])


@pytest.mark.parametrize(
    "wording",
    [
        "The goddess of small mistakes.",
        "A seaport city in the south of Erewhon.",
        "A native of Erewhon.",
        "One of the Blorpidae.",
        "An abbreviation of Wordsworth.",
        "See under Blorp.",
        "A mark shaped thus /.",
        "A hut of the savages.",
        "Blorpage.",
    ],
)
def test_webster_names_and_debris_are_left_out(wording):
    assert webster(("word", "n.", wording)) == {}


def test_webster_links():
    entries = webster(
        ("foci", "pl. ", "of Focus"),
        ("clomb", None, "imp. of Climb."),
        ("gaol", "n.", "Same as Jail."),
        ("walked", "imp. & p. p.", "of Walk"),
        ("ies", "pl. ", "of Pettifoggery"),
    )
    assert {word: entry.links for word, entry in entries.items()} == {
        "FOCI": [Link("FOCUS", "noun", "plural")],
        "CLOMB": [Link("CLIMB", "verb", "past")],
        "GAOL": [Link("JAIL", "noun", "variant")],
    }


def test_webster_fills_only_living_parts_that_wordnet_lacks():
    entries = webster(
        ("oar", "n.", "An old pole."),
        ("oar", "v. t.", "To row along."),
        ("ere", "v. t.", "To plow up."),
        ("ere", "prep.", "Sooner in time."),
        words="OAR OARS OARING ERE",
        entries=wordnet(("n", "oar", "a rowing pole")),
    )
    assert texts(entries["OAR"]) == ["a rowing pole", "to row along"]
    assert texts(entries["ERE"]) == ["sooner in time"]


def test_webster_gives_no_lost_past_to_a_modern_word():
    entries = webster(
        ("tight", None, "p. p. of Tie."), entries=wordnet(("a", "tight", "not slack"))
    )
    assert entries["TIGHT"].links == []
