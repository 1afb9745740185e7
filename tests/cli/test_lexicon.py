from tests.lexicon.hosts import offering_nwl


def test_a_list_is_added_used_and_removed(cli, home, tmp_path):
    (path := tmp_path / "club.csv").write_text("Word,Meaning\ntea,a drink\neat,\ncafé,a place\n")
    status, out, err = cli("lexicon", "add", path, "--name", "club")
    assert (status, out.splitlines()[0]) == (0, "Installed club: 2 words, 1 with a definition.")
    assert "1 with a character outside A to Z (line 4: 'café')" in err
    listed = cli("lexicon", "list", "--json").json["lexicons"]
    assert [(each["name"], each["words"]) for each in listed] == [("enable", 172_820), ("club", 2)]
    assert cli("search", "*", "--lexicon", "club").out == "EAT\nTEA\n"
    again = cli("lexicon", "add", path, "--name", "club", "--json").json
    assert (again["replaced"], [each["entries"] for each in again["skipped"]]) == (True, [1, 1])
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
