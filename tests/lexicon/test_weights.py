import pytest

from anadrome import MalformedError
from anadrome.lexicon.weights import read_weights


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
        "word 0\n\n# rare\nNaN\t5e-1\nCrane   1200 # common\ncrane 1200",
        'word,weight\r\ncrane,"1,200"\r\nnan,.5\r\nword,0\r\n,\r\n',
        "sep=;\nMy list;\n\nWord;Frequency\ncrane;1.200\nnan;0,5\nword;0\n",
        "crane\t1\u00a0200\nnan\t50 %\nword\t0",
        "\ufeffcrane 1200\nnan 0,5\nword 0",
        "crane: 1200\nnan = 0.5\nword, 0",
        ",rank,word,count\n0,1,crane,1200\n1,2,nan,0.5\n2,3,word,0",
        "   1200 crane\n    0.5 nan\n      0 word",
        '{"crane": 1200, "nan": "0.5",\n "word": 0}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_weights_are_read_as_people_save_them(read, text, encoding):
    assert read(text, encoding) == {"CRANE": 1200, "NAN": 0.5, "WORD": 0}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(f"crane 1\n\nslate {n}", "line 3") for n in ["-1", "nan", "inf", "1e999", "", "1 2"]],
        ("slate often\ncrane 1", "line 1: the weight of 'slate' is 'often'"),
        ("Wort;Gewicht\ncrane;1", "line 1: .*a header's columns word and weight"),
        ("crane -1\nword weight\nslate 1", "line 1"),
        ("word,weight\ncrane,0,5", "line 2"),
        ("word,weight\ncrane,", "line 2"),
        ("crane 1\nCRANE 2", "line 2: CRANE already has the weight 1"),
        ("crane;1\nslate;1,200", "line 2: the comma"),
        ("crane;0.5\nslate;0,5", "line 2"),
        ('{"crane": 1,\n"crane": 2}', "line 2: CRANE already"),
        *[(f'{{"a": "1",\n"b": {n}}}', "line 2") for n in ["-1", "NaN", "true", "null", "[1]"]],
        ('{"crane": 1,\n', "line 2"),
        ('["crane"]', "not a JSON map"),
        ("a 1\nb 2\nc 4\nTotal 7", "line 4 is the total"),
        ("crane 0", "above zero"),
        ("", "above zero"),
    ],
)
def test_a_bad_weight_is_refused_with_its_line(read, text, cause):
    with pytest.raises(MalformedError, match=cause):
        read(text)


def test_entries_that_are_not_words_are_counted(read, caplog):
    assert read("crane,1\ndon't,2\nice cream,3") == {"CRANE": 1}
    assert "line 2" in caplog.text
    assert "2 in all" in caplog.text


def test_a_map_is_checked_like_a_file():
    assert read_weights({"crane": 1e-9, "slate": 1.234}) == {"CRANE": 1e-9, "SLATE": 1.234}
    with pytest.raises(MalformedError, match="'CRANE' is '-1'"):
        read_weights({"crane": -1})
