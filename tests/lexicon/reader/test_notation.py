from anadrome.lexicon.reader.notation import LONGEST_DEFINITION, sense_table
from tests.lexicon.senses import senses_in

TOURNAMENT = """\
FLUM to splash [v -MED, -MING, -S] / a pond [n -S]
FLUMMED <flum=v> [v]
FLUMMER one that {flums=v} [n -S] : FLUMMY [adj]
FLUMS <flum=v> [v] / <flum=n> [n]
PHLUM {flum=n} [n -S]
PHLUMS <phlum=n> [n]
SNERK [n SNERKS]
SNERKS <snerk=n> [n]
WUG (Scots) a bird, and / or its egg [rare] [n WUGS]
WUGS WUG, a bird [n]
WUGZ < WUG, a bird [n]
ZORP TNT, as miners call it [n]
"""


def test_cross_references_are_resolved(read):
    assert senses_in(read(TOURNAMENT).senses) == {
        "FLUM": (("to splash", "verb", ""), ("a pond", "noun", "")),
        "FLUMMED": (("to splash", "verb", "FLUM"),),
        "FLUMMER": (("one that flums (to splash)", "noun", ""),),
        "FLUMS": (("to splash", "verb", "FLUM"), ("a pond", "noun", "FLUM")),
        "PHLUM": (("flum (a pond)", "noun", ""),),
        "PHLUMS": (("flum (a pond)", "noun", "PHLUM"),),
        "WUG": (("(Scots) a bird, and / or its egg [rare]", "noun", ""),),
        "WUGS": (("a bird", "noun", "WUG"),),
        "WUGZ": (("a bird", "noun", "WUG"),),
        "ZORP": (("TNT, as miners call it", "noun", ""),),
    }


def test_references_in_a_circle_or_to_nothing_end():
    table = sense_table([("A", "<b=n>"), ("B", "<a=n>"), ("C", "like {gone=n}"), ("D", "a {d=n}")])
    assert {word: each[0][0] for word, each in senses_in(table).items()} == {
        "C": "like gone",
        "D": "a d (a d)",
    }


def test_text_is_one_printable_line_of_bounded_length():
    table = sense_table([("A", "cafe\u0301\t\x1b[31mred\x1b[0m\n\ud800x"), ("B", "long " * 5000)])
    assert table.senses_of("A")[0].text == "café red x"
    assert len(table.senses_of("B")[0].text) <= LONGEST_DEFINITION
