from pathlib import Path

import pytest

from anadrome import LimitError, MalformedError
from anadrome.lexicon.reader import entries
from anadrome.lexicon.weights import read_weights
from tests.saving import SAVES

INPUTS = Path(__file__).parents[1] / "fixtures" / "inputs"


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "weights.txt").write_bytes(text.encode(encoding))
        return read_weights(tmp_path / "weights.txt")

    return run


@pytest.mark.parametrize(
    "text",
    [
        "crane 1200\nnan 0.5\nword 0\n",
        "word 0\n\n# rare\nNaN\t5e-1\ncrane   1200 # common\ncrane 1200",
        'word,weight\r\ncrane,"1,200"\r\nnan,.5\r\nword,0\r\n,\r\n',
        "sep=;\nMy list;\n\nWord;Frequency\ncrane;1.200\nnan;0,5\nword;0\n",
        "crane\t1\u00a0200\nnan\t50 %\nword\t0",
        "\ufeffcrane 1200\nnan 0,5\nword 0",
        "crane: 1200\nnan = 0.5\nword, 0",
        ",rank,word,count\n0,1,crane,1200\n1,2,nan,0.5\n2,3,word,0",
        "   1200 crane\n    0.5 nan\n      0 word",
        '"crane";"1.200"\n"nan";"0,5"\n"word";"0"',
        "Crane 1 200\nnan\t0.5\nword\t0",
        "My list\n\nrank word count\n1 crane 1200\n2 nan 0.5\n3 word 0",
        "word,count,weight\ncrane,7,1200\nnan,8,0.5\nword,9,0 # rare",
        " " * 20_000 + "crane 1200\nnan 0.5\nword 0",
        '[["crane", 1200], ["nan", 0.5], ["word", 0]]',
        '[{"word": "crane", "n": 1200}, {"word": "nan", "n": 0.5}, {"word": "word", "n": 0}]',
        '{"crane": 1200, "nan": "0.5",\n "word": 0}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_weights_are_read_as_people_save_them(read, text, encoding):
    assert read(text, encoding) == {"CRANE": 1200, "NAN": 0.5, "WORD": 0}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (f"crane 1\n\nslate {n}", "line 3")
            for n in ["-1", "nan", "inf", "1e999", "", "1 2", "1 x"]
        ],
        ("crane 1\nslate often", "line 2: 'slate often' needs one number"),
        ("crane,-1\nword,weight\nslate,1", "line 1"),
        ("word,weight\ncrane,0,5", "line 2"),
        ("crane,0,5\nslate,1", "line 1"),
        ("1 crane 200\n2 slate 100", "line 1"),
        ("word,weight\ncrane,", "line 2"),
        ("word,rank\ncrane,1", "names word and weight"),
        ("word,count,score\ncrane,1,2", "names word and weight"),
        ("crane 1\ncrane 2", "line 2: 'crane' already weighs 1"),
        ("crane;1\nslate;1,200", "line 2: .*the comma"),
        ("crane;0.5\nslate;0,5", "line 2"),
        ('{"crane": 1,\n"crane": 2}', "'crane' already"),
        *[(f'{{"a": "1",\n"b": {n}}}', ": 'b'") for n in ["-1", "NaN", "true", "null", "[1]"]],
        ('{"crane": 1,\n', "line 2"),
        ('["crane"]', "'crane' needs one number"),
        ("crane\nslate\n", "line 1: 'crane' needs one number"),
        ("a 1\nb 2\nc 4\nTotal 7", "line 4: 'Total' is the total"),
        ("a;1\nb;2\nTotal;3", "line 3: 'Total' is the total"),
        ("a 1\ndon't 2\nc 4\nTotal 7", "line 4: 'Total' is the total"),
        ("palabra;frecuencia\nperro;NaN\ngatos;1", "names word and weight"),
        ("crane 0", "above zero"),
        ("crane 1e308\nCrane 1e308", "at most 1e308"),
        ("", "is empty. Put a word and a number"),
    ],
)
def test_a_bad_weight_is_refused_with_its_line(read, text, cause):
    with pytest.raises(MalformedError, match=cause):
        read(text)


def test_entries_that_are_not_words_are_counted(read, caplog):
    assert read("crane,1\ndon't,2\nice cream,3") == {"CRANE": 1}
    assert "line 2" in caplog.text
    assert "Skipped 2 entries" in caplog.text


@pytest.mark.parametrize(
    ("name", "weights"),
    [
        ("extra-column.csv", {"BATCH": 1.5e-6, "MATCH": 2.5e-5, "WATCH": 3e-5}),
        ("ngram.csv", {"BATCH": 150, "MATCH": 250, "WATCH": 300}),
        ("spanish-header.csv", {"GATOS": 250, "PERRO": 150}),
        ("two-cases.csv", {"MARCH": 400, "WATCH": 300}),
        ("accents.txt", {"ARBOL": 300, "GATOS": 50, "PERRO": 150}),
    ],
)
def test_published_weights_however_they_are_saved(tmp_path, name, weights):
    for save in SAVES.values():
        (tmp_path / name).write_bytes(save((INPUTS / f"weights-{name}").read_text("utf-8")))
        assert read_weights(tmp_path / name) == weights


def test_weights_that_are_mostly_in_another_script_are_refused():
    with pytest.raises(MalformedError, match="most of the weight"):
        read_weights(INPUTS / "weights-other-script.txt")


def test_the_smallest_weights_are_kept(read):
    tiny = {"CRANE": 5e-324, "SLATE": 1e-310}
    assert read("crane 5e-324\nslate 1e-310") == read('{"crane": 5e-324, "slate": 1e-310}') == tiny
    assert read_weights(tiny) == tiny


def test_a_key_like_a_maps_metadata_is_a_word(read):
    assert list(read('{"Title": 1, "crane": 1, "slate": 1}')) == ["CRANE", "SLATE", "TITLE"]


def test_weights_have_the_limits_of_a_word_list(read, monkeypatch):
    monkeypatch.setattr("anadrome.runtime.text.LARGEST_FILE", 1_000_000)
    with pytest.raises(LimitError, match="limit of 1 MB"):
        read("a 1\n" * 300_000)
    monkeypatch.setattr(entries, "MOST_WORDS", 2)
    with pytest.raises(LimitError, match="limit of 2 words"):
        read("a 1\nb 1\nc 1")


def test_a_map_is_checked_like_a_file():
    assert read_weights({"crane": 1e-9, "slate": 1.234}) == {"CRANE": 1e-9, "SLATE": 1.234}
    with pytest.raises(MalformedError, match="'crane' has the weight '-1'"):
        read_weights({"crane": -1})


def test_an_empty_map_is_refused():
    with pytest.raises(MalformedError, match="Cannot read the weights: there are none"):
        read_weights({})
