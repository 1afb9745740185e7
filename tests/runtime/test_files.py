from pathlib import Path

import pytest

from anadrome import InputError, LimitError, MalformedError
from anadrome.runtime.files import check_writable, replacing
from anadrome.runtime.text import decode, read_text, stream_text


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "kept"
    path.write_text("old")

    def fill_the_disk():
        with replacing(path) as file:
            file.write(b"new")
            raise OSError("No space left")

    with pytest.raises(OSError, match="No space"):
        fill_the_disk()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("kept", "old")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "text").write_bytes("café\r\ntea\r".encode(encoding))
    assert read_text(tmp_path / "text") == "café\ntea\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["été\nnaïve\nçà\n", "éé\nàà\n", "cédez\n", "🟩🟩⬛\n", "🟩🟩", "# coding: cp1252\né"]
)
def test_a_short_text_of_accents_or_emoji_is_not_taken_for_another(tmp_path, text, encoding):
    (tmp_path / "text").write_bytes(data := text.encode(encoding, "replace"))
    assert read_text(tmp_path / "text") == data.decode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_second_byte_order_mark_is_passed_on_as_text(tmp_path, encoding):
    (tmp_path / "text").write_bytes("\ufeffcats\n".encode(encoding))
    assert read_text(tmp_path / "text") == "\ufeffcats\n"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"\x1f\x8b\x08", "gzip"),
        (b"PK\x03\x04\0\0xl/workbook.xml", "a workbook"),
        (b"PK\x03\x04\0\0words.txt", "a zip archive"),
        ("cats\n".encode("utf-16-le"), "Save it as UTF-8"),
        ("cats\n".encode("utf-16-be"), "Save it as UTF-8"),
        ("cats\0\n".encode("utf-16"), "Save it as UTF-8"),
    ],
)
def test_what_is_not_text_says_so(tmp_path, data, said):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(MalformedError, match=said):
        read_text(tmp_path / "file")
    with pytest.raises(MalformedError, match=said), stream_text(tmp_path / "file") as file:
        file.read()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_accent_survives_at_the_end_of_a_long_text(tmp_path, encoding):
    text = "maison\n" * 5000 + "café\n"
    (tmp_path / "text").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "text") == text


def test_a_stream_is_utf_8_though_its_head_ends_inside_a_character(tmp_path, monkeypatch):
    monkeypatch.setattr("anadrome.runtime.text._HEAD", 6)
    (tmp_path / "text").write_bytes("año ñu\n".encode())
    with stream_text(tmp_path / "text") as file:
        assert file.read() == "año ñu\n"


def test_a_stream_is_not_held_to_the_limit_on_a_whole_file(tmp_path, monkeypatch):
    monkeypatch.setattr("anadrome.runtime.text.LARGEST_FILE", 10)
    (tmp_path / "text").write_text("cats\n" * 3)
    with stream_text(tmp_path / "text") as file:
        assert file.read() == "cats\n" * 3
    with pytest.raises(LimitError, match="text is over the limit"):
        read_text(tmp_path / "text")


def test_a_folder_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read_text(tmp_path)


def test_checking_a_path_leaves_no_trace(tmp_path):
    check_writable(tmp_path / "new" / "folders" / "file")
    check_writable("/dev/null")
    assert not list(tmp_path.iterdir())


def test_standard_output_is_added_to_and_not_replaced(capfd):
    print("before", flush=True)
    with replacing(Path("/dev/stdout")) as file:
        file.write(b"after")
    assert capfd.readouterr().out == "before\nafter"


@pytest.mark.parametrize("text", ["ÑBÑNX,BÑYAC\nÑBÑNX\n", "AÑO\n", "ÉTÉ\nÀ\n", "ЁЖ\n", "ŻÓŁW\n"])
@pytest.mark.parametrize("code_page", ["Windows-1250", "Windows-1251", "Windows-1252"])
def test_valid_utf_8_is_never_taken_for_a_code_page(text, code_page):
    assert decode(text.encode(), code_page) == (text, None)
