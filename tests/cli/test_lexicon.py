from anadrome.lexicon.reader.formats import PARSERS
from tests.lexicon.hosts import offering_nwl


def test_a_list_is_added_used_and_removed(cli, home, tmp_path):
    (path := tmp_path / "club.csv").write_text("Word,Meaning\ntea,a drink\neat,\ncafé,a place\n")
    status, out, err = cli("lexicon", "add", path, "--name", "club", "--accents", "skip")
    assert (status, out.splitlines()[0]) == (0, "Installed club: 2 words, 1 with a definition.")
    assert "1 with a character outside the English alphabet (line 4: 'café')" in err
    listed = cli("lexicon", "list", "--json").json["lexicons"]
    assert [(each["name"], each["words"]) for each in listed[2:]] == [("club", 2)]
    assert cli("search", "*", "--lexicon", "club").out == "EAT\nTEA\n"
    refused = cli("lexicon", "add", path, "--name", "Club")
    assert (refused.status, "or set --replace." in refused.err) == (2, True)
    again = cli("lexicon", "add", path, "--name", "club", "--replace", "--json").json
    assert (again["replaced"], [each["entries"] for each in again["skipped"]]) == (True, [1])
    assert cli("lexicon", "remove", "Club", "--json").json == {"removed": "club"}
    assert cli("search", "*", "--lexicon", "club").status == 2


def test_get_names_the_owner_and_the_edition(cli, home, monkeypatch):
    assert "anadrome lexicon get nwl" in cli("lexicon", "list").out
    with offering_nwl(monkeypatch, ["tea", "eat"]):
        status, out, err = cli("lexicon", "get", "nwl")
        assert cli("lexicon", "get", "csw").status == 1
    assert (status, out.splitlines()[0]) == (0, "Installed nwl: 2 words.")
    assert "NASPA. This is the 2006 edition" in err
    assert "anadrome lexicon get nwl" not in cli("lexicon", "list").out


def test_advice_names_the_flag_and_the_flag_settles_it(cli, home, tmp_path):
    (path := tmp_path / "mots.csv").write_text("thé,tea\neau,water\n")
    refused = cli("lexicon", "add", path, "--name", "mots")
    assert (refused.status, "Set --column to 1 ('thé') or 2 ('tea')" in refused.err) == (2, True)
    assert "anadrome lexicon add" in cli("search", "*", "--lexicon", path).err
    add = ["lexicon", "add", path, "--name", "mots", "--column", "1", "--replace"]
    folded = cli(*add, "--format", "table")
    assert folded.out.splitlines()[1] == "Format: table. First words: THE, EAU."
    report = cli(*add, "--accents", "skip", "--json").json
    assert (report["format"], report["first_words"]) == ("table", ["EAU"])


def test_a_list_in_another_language_is_refused_until_that_is_named(cli, home, tmp_path):
    (path := tmp_path / "slova.txt").write_bytes("слово\nёжик\n".encode("cp1251"))
    refused = cli("lexicon", "add", path, "--name", "slova")
    assert (refused.status, "Set --language to one of" in refused.err) == (2, True)
    added = cli("lexicon", "add", path, "--name", "slova", "--language", "ru")
    assert "in Windows-1251. First words: СЛОВО, ЁЖИК." in added.out


def test_an_install_names_an_encoding_that_is_no_utf(cli, home, tmp_path):
    add = ["lexicon", "add", tmp_path / "list", "--name", "club", "--replace"]
    (tmp_path / "list").write_bytes("tea\ncafé\n".encode("cp1252"))
    assert "Format: lines, in Windows-1252." in cli(*add).out
    assert cli(*add, "--json").json["encoding"] == "Windows-1252"
    (tmp_path / "list").write_bytes("tea\ncafé\n".encode("utf-16"))
    assert "Format: lines. " in cli(*add).out


def test_the_help_names_every_format(cli):
    shown = cli("lexicon", "add", "--help").out
    assert [name for name in PARSERS if name not in shown] == []
