import gzip
import io
import zipfile
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anadrome import InputError, LimitError, MalformedError
from anadrome.lexicon import read_words
from anadrome.lexicon.language import LANGUAGES
from anadrome.lexicon.reader import entries, formats
from anadrome.lexicon.reader.entries import Options


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "wug")
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (gzip.compress(b""), "is empty"),
        (b" \n\n# nothing\n", "holds no words"),
        (b"Word;Definition\n", "holds no words. Skipped: 1 in a title or header"),
        (
            b"r2d2\nc3po\n",
            "holds no words. Skipped: 2 with a character outside the English alphabet",
        ),
        (bytes(range(256)) * 4, "a binary file"),
        (bytes(1000), "a binary file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "a binary file"),
        (zipped("words.txt"), "a zip archive.*Unpack it"),
        (zipped("xl/workbook.xml"), "a workbook.*Save it as"),
        (b"%PDF-1.7\nstream\n", "a PDF"),
        (bytes(257) + b"ustar\0" + bytes(300), "a tar archive"),
        (b"\n<!DOCTYPE html>\n<p>\nwug\n</p>", "a web page"),
        (gzip.compress(b"wug\n" * 1000)[:-12], "damaged gzip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_no_list_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(MalformedError, match=f"list.txt.*{cause}"):
        read(content)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "absent.txt", tmp_path):
        with pytest.raises(InputError, match="Cannot read"):
            read_words(path)


def test_an_oversized_file_is_refused(tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(LimitError, match="limit of 200 MB"):
        read_words(path)


def test_a_gzip_bomb_stops_at_the_limit(read, monkeypatch):
    monkeypatch.setattr("anadrome.runtime.text.LARGEST_FILE", 2_000_000)
    with pytest.raises(LimitError, match="limit of 2 MB"):
        read(gzip.compress(b"a" * 1_000_000) * 1000 + b"never reached")


@pytest.mark.parametrize("separator", ["\n", " ", ",", " 1\n"])
def test_too_many_words_are_refused(read, monkeypatch, separator):
    monkeypatch.setattr(entries, "MOST_WORDS", 3)
    assert len(read(separator.join(["aa", "bb", "cc", ""])).words) == 3
    with pytest.raises(LimitError, match="limit of 3 words"):
        read(separator.join(["aa", "bb", "cc", "dd", ""]))


def test_a_header_does_not_count_towards_the_limit(read, monkeypatch):
    monkeypatch.setattr(entries, "MOST_WORDS", 3)
    assert read("word,count\naa,1\nbb,2\ncc,3\n").words == ["AA", "BB", "CC"]


def test_a_list_with_only_overlong_words_is_past_the_limit(read):
    with pytest.raises(LimitError, match="limit of 64 letters"):
        read("a" * 65)


def test_what_is_skipped_is_counted_by_reason(read, caplog):
    text = f"My list\n\nwug\ncafé\nice cream\ndon't\nWUG\n{'a' * 65}\n{'b' * 64}\nstraße\nflum\n"
    listed = read(text, accents="skip")
    assert listed.words == ["WUG", "B" * 64, "FLUM"]
    assert [astuple(each) for each in listed.skipped] == [
        ("in a title or header", 1, "My list", 1),
        ("with a character outside the English alphabet", 3, "café", 4),
        ("of several words", 1, "ice cream", 5),
        ("repeated", 1, "WUG", 7),
        ("over the limit of 64 letters", 1, "a" * 65, 8),
    ]
    assert "Skipped 7 entries of" in caplog.text
    assert "3 with a character outside the English alphabet (line 4: 'café')" in caplog.text


@given(st.lists(st.text("abWORD", max_size=4), max_size=12))
def test_the_fast_path_agrees_with_the_general_one(lines):
    fast = formats.parse("\n".join(lines).encode(), "list", Options())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(formats, "_clean_words", lambda *_: None)
        slow = formats.parse("\n".join(lines).encode(), "list", Options())
    assert (fast.words, fast.skipped) == (slow.words, slow.skipped)


PIECES = [
    *"\n\n\n\t,;| \"'[]{}<>=:/#-1é\0",
    *["wug", "FLUM", "Word", "definition", "Q: ", "A: ", "[n]", "<wug=n>", "{flum=v}", '"wug"'],
    *["\\ud800", "a ", "null", '"words":', " / ", '"name":', '["wug",1]', '{"wug":1}', "  "],
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode) | st.binary(),
    st.builds(
        Options,
        st.none() | st.sampled_from(list(formats.PARSERS)),
        st.sampled_from([None, None, 1, "2", "word"]),
        st.sampled_from(["skip", "fold"]),
        st.none() | st.sampled_from(list(LANGUAGES.values())),
        weights=st.booleans(),
    ),
)
def test_any_bytes_give_words_or_one_of_our_errors(data, options):
    try:
        listed = formats.parse(data, "list", options)
    except InputError:
        return
    assert all(map(listed.language.spells, listed.words))
    senses = [each for word in listed.words for each in listed.senses.senses_of(word)]
    assert len(senses) == len(listed.senses.lines), "each line is found, under a listed word"
    assert all(sense.text for sense in senses)
