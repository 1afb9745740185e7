import gzip
import json
import shutil

import numpy as np
import pytest

from anadrome.lexicon import Lexicon, load_lexicon, store
from anadrome.runtime import progress
from anadrome.runtime.errors import UnavailableError
from anadrome.site import parts
from anadrome.site.pack import Pack
from anadrome.site.pack_folder import PackFolder
from anadrome.site.parts import PARTS, Part
from tests.homes import install, move_home
from tests.servers import free_port


def opened(pack, name):
    return gzip.decompress((pack.folder.path / name).read_bytes())


def packed(name="club"):
    pack = Pack([name])
    pack.make_all()
    return pack, pack.catalogue()["lexicons"][0]


@pytest.fixture
def club(tmp_path, monkeypatch):
    move_home(monkeypatch, tmp_path / "home")
    install(tmp_path)


def test_the_graph_comes_first_and_the_catalogue_says_what_is_to_come(club):
    pack = Pack(["club"])
    pack.make_first()
    catalogue = pack.catalogue()
    (entry,) = catalogue["lexicons"]
    assert catalogue["preparing"]
    assert (len(entry["graph"]), entry["values"], entry["definitions"]) == (1, None, None)


def test_the_catalogue_says_how_far_the_values_have_come(club, monkeypatch):
    pack, shares = Pack(["club"]), []

    def make_values(lexicon, folder):
        with progress.task("The first of seven", 2) as advance:
            for _ in range(2):
                advance(1)
                shares.append(pack.catalogue()["lexicons"][0]["progress"])
        return Part([])

    monkeypatch.setitem(PARTS, "values", make_values)
    pack.make_all()
    assert shares == pytest.approx([1 / 14, 1 / 7])
    assert "progress" not in pack.catalogue()["lexicons"][0]


def test_cards_name_one_word_of_each_group_in_order_of_expected_points(club):
    pack, entry = packed()
    planes = np.frombuffer(opened(pack, entry["values"][1]), np.uint8).reshape(4, -1)
    assert [("EAT", "SEAT", "TEA", "WOOL")[index] for index in planes[0]] == ["EAT", "SEAT", "WOOL"]


def test_a_list_replaced_by_one_with_other_definitions_is_packed_again(club, tmp_path):
    pack, before = packed()
    install(tmp_path, text="TEA\tsupper\nEAT\tto dine\nSEAT\ta chair\nWOOL\tfleece\n")
    assert pack.catalogue()["preparing"]
    pack.make_all()
    (after,) = pack.catalogue()["lexicons"]
    assert after["graph"] == before["graph"]
    assert opened(pack, after["definitions"][0]).splitlines()[2] == b"supper"


def test_another_language_has_its_own_games_dice_and_offensive_words(club):
    store.save(Lexicon(["niño", "puta", "señor", "sueño"], name="mini", language="es"), "mini")
    pack, entry = packed("mini")
    assert (entry["language"], len(entry["values"])) == ("es", 4)
    assert {b"PUTA", b"MIERDA"} <= set(opened(pack, entry["graph"][1]).split())
    lists = json.loads(opened(pack, *entry["games"]["wordle4"]))
    assert (lists["everyday"], lists["offensive"], lists["weights"]) == (["NIÑO"], ["PUTA"], [1, 1])
    lacking = [game for game, files in entry["games"].items() if files == []]
    assert (lacking, pack.catalogue()["missing"]) == (["wordle6", "wordle7", "wordle8"], [])


def test_todays_english_defines_only_the_words_that_enable_lacks():
    pack, entry = packed("en")
    lines = b"".join(opened(pack, name) for name in entry["definitions"][::3]).split(b"\n")
    defined = {word for word, line in zip(load_lexicon("en"), lines, strict=False) if line}
    assert entry["borrows"] == "enable"
    assert "EMAIL" in defined
    assert defined.isdisjoint(load_lexicon("enable"))


def test_a_new_lexicons_graph_does_not_wait_for_anothers_values(club, tmp_path, monkeypatch):
    pack, graphs = Pack(["club", "later"]), []

    def install_meanwhile(lexicon, folder):
        if lexicon.name == "club":
            install(tmp_path, "later")
            pack.make_all(wait=False)
            graphs.append(pack.catalogue()["lexicons"][1]["graph"])
        return parts.Part([])

    monkeypatch.setitem(parts.PARTS, "values", install_meanwhile)
    pack.make_all()
    assert len(graphs[0]) == 1


def test_a_part_that_fails_is_named_and_the_others_are_served(club, monkeypatch):
    def fail(lexicon, folder):
        raise UnavailableError("No table.")

    monkeypatch.setitem(parts.PARTS, "values", fail)
    pack, entry = packed()
    assert pack.catalogue()["missing"] == ["The values of CLUB could not be prepared: No table."]
    assert not pack.catalogue()["preparing"]
    assert (entry["values"], len(entry["definitions"])) == (None, 2)


def test_with_no_network_it_packs_what_it_can_and_says_what_is_missing(home, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{free_port()}/simple")
    install(tmp_path)
    pack, entry = packed()
    assert "WordNet and Webster 1913 could not be downloaded" in pack.catalogue()["missing"][0]
    assert opened(pack, entry["definitions"][0]).startswith(b"to dine\n")

    shutil.rmtree(pack.folder.path)  # the cache may be emptied under a running server
    assert pack.catalogue()["lexicons"][0]["graph"] is None
    pack.make_all()
    assert pack.catalogue()["lexicons"] == [entry]


def test_a_recipe_is_made_once_unless_its_files_are_damaged(home):
    made = []

    def make():
        made.append(1)
        return [b"one", b"two"]

    names = PackFolder().files_for("recipe", make)
    assert (PackFolder().files_for("recipe", make), len(made)) == (names, 1)
    (PackFolder().path / names[1]).write_bytes(b"cut")
    assert (PackFolder().files_for("recipe", make), len(made)) == (names, 2)
    assert gzip.decompress((PackFolder().path / names[1]).read_bytes()) == b"two"


def test_a_damaged_note_never_gives_part_of_a_recipe(home):
    folder = PackFolder()
    names = folder.files_for("recipe", lambda: [b"one", b"two"])
    [note] = folder.path.glob("*.json")
    for damaged in [b"", b"7", b"\xff", *(note.read_bytes()[:size] for size in range(18, 27))]:
        note.write_bytes(damaged)
        assert folder.files_for("recipe", lambda: [b"one", b"two"]) == names


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.write_text("a file where the folder should be")
    folder = PackFolder()
    assert folder.holds(folder.files_for("recipe", lambda: [b"words"]))
