"""Files that could be misread, and the notices and options that settle them."""

from pathlib import Path

import pytest

from anadrome import InputError, MalformedError
from anadrome.lexicon import read_words
from tests.saving import SAVES

INPUTS = Path(__file__).parents[2] / "fixtures" / "inputs"
SIX = "BLORP FLUM SNERK WUG ZIB ZIBBET"


def sample(name):
    return (INPUTS / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "options", "words", "notice"),
    [
        ("scores.txt", {}, SIX, ""),
        ("scores-whole.txt", {}, SIX, ""),
        ("hunspell.dic", {}, SIX, "put its .aff file beside it"),
        ("dated.txt", {}, "BLORP FLUMS SNERK ZIBET", "from column 4"),
        ("hooks.txt", {}, "EAST EATS SETA TOES", ""),
        ("categories.csv", {"column": 2}, "GIRAFFE WALNUT HARBOR", "3 of several words"),
        ("thesaurus.csv", {"column": "Vocab"}, "HAPPY QUICK BIG BEGIN", "in a title or header"),
        ("thesaurus.csv", {"column": "3"}, "SAD SLOW SMALL END", "in a title or header"),
        ("two-lists.txt", {"column": "answers"}, "BLORP SNERK", ""),
        ("two-lists.txt", {"column": 2}, "FLUMS ZIBET", ""),
        ("phrases.txt", {"format": "lines"}, "VIOLIN", "7 of several words"),
        ("accents.txt", {"accents": "skip"}, "MAISON", "5 with a character outside"),
        ("spanish.txt", {"language": "es"}, "SUEÑO SUENO CAÑON CANON ARBOL MONOS MOÑOS", ""),
        ("german.txt", {"language": "de"}, "BAEUME KUECHE SCHOEN SCHON STRASSE GROESSE", ""),
        ("french.txt", {"language": "fr"}, "MERE ETE REVE COEUR COQ CINQ", ""),
        ("accents.txt", {"accents": "fold"}, "ETE ELEVE GARCON MAISON NOEL COEUR", ""),
    ],
)
def test_a_published_layout_however_it_is_saved(tmp_path, caplog, name, options, words, notice):
    for save in SAVES.values():
        caplog.clear()
        (tmp_path / name).write_bytes(save(sample(name)))
        assert read_words(tmp_path / name, **options) == words.split()
        assert notice in caplog.text if notice else not caplog.text


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        ("categories.csv", "1 ('animals') or 2 ('polar bear')"),
        ("thesaurus.csv", "1 ('Vocab') or 2 ('Synonym') or 3 ('Antonym')"),
        ("two-lists.txt", "1 ('answers') or 2 ('allowed')"),
    ],
)
def test_rival_columns_are_refused_by_name(read, name, choices):
    for save in SAVES.values():
        with pytest.raises(MalformedError) as refusal:
            read(save(sample(name)), name)
        assert str(refusal.value).endswith(f"Set `column` to {choices}.")


@pytest.mark.parametrize("separator", ["\t", ";", "|", ":", ": ", " - ", " = "])
def test_a_first_field_that_repeats_is_no_headword(read, separator):
    text = sample("categories.csv").replace(",", separator)
    with pytest.raises(MalformedError, match="`column`"):
        read(text)
    assert read(text, column=2).words == ["GIRAFFE", "WALNUT", "HARBOR"]


@pytest.mark.parametrize(
    ("text", "taken", "other", "words"),
    [
        ("wug\nflum snerk\nzib\n", "lines", "words", "WUG FLUM SNERK ZIB"),
        ("wug a bird\nflum\n", "glossary", "lines", "FLUM"),
    ],
)
def test_uneven_lines_say_how_they_were_read(read, caplog, text, taken, other, words):
    assert read(text).format == taken
    assert f'`format="{other}"`' in caplog.text
    listed = read(text, format=other)
    assert (listed.words, listed.notices) == (words.split(), [])


@pytest.mark.parametrize(
    ("text", "layout", "words"),
    [
        (sample("phrases.txt"), "lines", "VIOLIN"),
        ("wug small bird\nflum pond\n", "glossary", "WUG FLUM"),
        ("wug bird of prey\nflum small pond\n", "glossary", "WUG FLUM"),
        ("wug small bird\nflum large pond\n", "words", "WUG SMALL BIRD FLUM LARGE POND"),
        ("wug a small bird", "glossary", "WUG"),
        ("the of and to\na in is that\n", "words", "THE OF AND TO A IN IS THAT"),
        ("token,text,notes\nwug,bird,new\n", "words", "TOKEN TEXT NOTES WUG BIRD NEW"),
    ],
)
def test_lines_that_could_add_other_words_are_refused_with_the_option(read, text, layout, words):
    with pytest.raises(MalformedError, match=f'`format="{layout}"`'):
        read(text)
    assert read(text, format=layout).words == words.split()


def test_source_code_with_no_array_is_refused(read):
    for text in (sample("dated-map.txt"), "export const today = () => day;"):
        with pytest.raises(MalformedError, match="line 1 is source code"):
            read(text)


UNSORTED = "wug flum zib snerk blorp zorp flums wugs"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (UNSORTED, UNSORTED),
        (f"{UNSORTED}\nzibbet plonk\n", f"{UNSORTED} zibbet plonk"),
        (f"{UNSORTED}\n{UNSORTED[::-1]}\n", f"{UNSORTED} {UNSORTED[::-1]}"),
        ("wug, flum, zib\nsnerk, blorp, zorp\n", "wug flum zib snerk blorp zorp"),
        ("wug,flum,zib\nsnerk,blorp\n", "wug flum zib snerk blorp"),
        ("once a year\nwug\nflum\nzib\n", "wug flum zib"),
        ("wug,small bird\nflum,large pond\n", "wug flum"),
        (
            "wug fond of the rain, or of mud\nflum given to the chase, as of hounds\n"
            "zib a twig\nzorp slow\n",
            "wug flum zib zorp",
        ),
        ("wug,noun\nflum,verb\n", "wug flum"),
    ],
)
def test_a_list_that_is_out_of_order_is_still_read(read, text, words):
    assert read(text).words == words.upper().split()


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("token,text\nflum,a pond\nwug,a bird\n", "token"),
        ("TOKEN\tMY NOTES\nFLUM\ta pond\nWUG\ta bird\n", "TOKEN"),
        ("mot;sens\nflum;a pond\nwug;a bird\n", "mot"),
        ("token tag\nflum n\nwug n\n", "token"),
        ('[["token", "text"], ["flum", "a pond"], ["wug", "a bird"]]', "token"),
        ('{"club": "ours", "animals": {"flum": 1, "wug": 2}}', "animals"),
        ('{"animals": {"flum": "a pond", "wug": "a bird"}, "plants": {"zib": ""}}', "animals"),
        ('{"english": {"animals": {"flum": 1, "wug": 2}}}', "english"),
    ],
)
def test_an_unknown_header_or_key_is_refused_with_the_option(read, text, column):
    with pytest.raises(MalformedError, match=f"`column={column!r}`.*`column=1`"):
        read(text)
    assert column.upper() in read(text, column=1).words
    listed = read(text, column=column)
    assert (listed.words, listed.notices) == (["FLUM", "WUG"], [])


@pytest.mark.parametrize(
    "text",
    [
        "flum,a pond\nwug,bird\n",
        "FLUM\tpond\nWUG\tbird of prey\n",
        "flum,noun\nwug,noun\n",
        "".join(f"wug{letter},bird of {letter}\n" for letter in "abcdefghi"),
        '{"flum": {"meaning": "a pond"}, "wug": {"meaning": "a bird"}}',
    ],
)
def test_a_first_entry_like_the_others_brings_no_notice(read, text):
    assert read(text).notices == []


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ('{"answers": ["flum"], "allowed": ["wug"]}', "Allowed", "WUG"),
        ('{"4": ["flum"], "3": ["wug"]}', "3", "WUG"),
        ('{"4": ["flum"], "3": ["wug"]}', 1, "FLUM"),
        ('[{"mot": "flum", "sens": "pond"}]', "mot", "FLUM"),
        ('{"words": [{"word": "flum", "root": "wug"}]}', "root", "WUG"),
        ('[["flum", "pond"], ["wug", "bird"]]', 2, "POND BIRD"),
        ('var n=1,La=["flum","zib"],Ta=["wug","snerk"];', "Ta", "WUG SNERK"),
        ("vocab,rhyme\nflum,plum\n", "vocab", "FLUM"),
        ("Vocab\nflum\nwug\n", "vocab", "FLUM WUG"),
        ("Word\nflum\nwug\n", 1, "FLUM WUG"),
        ("flum pond\nwug bird of prey\n", 1, "FLUM WUG"),
    ],
)
def test_a_column_is_picked_by_name_or_number(read, text, column, words):
    assert read(text, column=column).words == words.split()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"column": 0}, r"no column '0'. Set `column` to 1 \('Word'\) or 2 \('Score'\)"),
        ({"column": "Term"}, "no column 'Term'"),
        ({"format": "csv"}, "`format` must be one of: kwg, json"),
        ({"format": "kwg"}, "not in the format kwg"),
        ({"format": "lines", "column": 1}, "with `column`, `format` must be one of: json"),
        ({"accents": "keep"}, "`accents` must be skip or fold"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(read, options, said):
    with pytest.raises(InputError, match=said):
        read("Word,Score\nwug,1\n", **options)


def test_folding_spells_out_ligatures_and_skips_other_scripts(read):
    listed = read("straße\nsmørbrød\ncafe\u0301\nCafé\nдом\n", accents="fold")
    assert listed.words == ["STRASSE", "SMORBROD", "CAFE"]
    assert [each.example for each in listed.skipped] == ["Café", "дом"]


@pytest.mark.parametrize(
    ("text", "has_numbers"),
    [
        ("wug 12\nflum 3\n", True),
        ("12 wug\n3 ice cream\n1 flum\n", True),
        ("Word,Count\nwug,0.5\n", True),
        ('{"wug": 12, "flum": 3}', True),
        ('[{"word": "wug", "count": 12}]', True),
        ("1. wug\n2. flum\n", False),
        ("wug\nflum\ncatch 22\n", False),
        ('{"size": 1, "words": ["wug"]}', False),
    ],
)
def test_the_result_says_whether_numbers_stood_beside_the_words(read, text, has_numbers):
    assert read(text).has_numbers == has_numbers


def test_phrases_are_kept_on_request(read):
    for text in ("WUG a bird\nFLUM a pond\n", "May 1, 2024 WUG\nMay 2, 2024 FLUM\n", "flum wug"):
        assert sorted(read(text, phrases=True).words) == ["FLUM", "WUG"]
    assert read("ice cream\nhot dog\n", phrases=True).notices == [
        "Each line was read as one phrase."
    ]
    listed = read("ice  cream\njack-o’-lantern\nonce a year\n42\n", phrases=True)
    assert (listed.words, listed.notices) == (["ICE CREAM", "JACK-O'-LANTERN", "ONCE A YEAR"], [])
    assert len(read(sample("categories.csv"), column=2, phrases=True).words) == 6
