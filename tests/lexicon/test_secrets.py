from pathlib import Path

import pytest

from anadrome import InputError
from anadrome.lexicon import Lexicon, load_lexicon, store
from anadrome.lexicon.catalog import OFFERS
from anadrome.lexicon.secrets import uses_likely


def test_only_the_lexicons_that_we_ship_or_fetch_are_weighted(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("enable.txt").write_text("cat\ndog\n")
    monkeypatch.setitem(OFFERS, "csw", OFFERS["csw"]._replace(words=1))
    store.save(Lexicon(["cat"], name="csw"), OFFERS["csw"].source.title)
    store.save(Lexicon(["cat"], name="nwl"), OFFERS["nwl"].source.title)  # not its size
    store.save(Lexicon(["cat"], name="club"), "club.txt")
    for ours in "enable", "ENABLE", "csw", load_lexicon("enable"), load_lexicon("csw"):
        assert uses_likely(None, None, ours)
        assert not uses_likely(False, None, ours)
        assert not uses_likely(None, {"cat": 1}, ours)
    files = "enable.txt", Path("enable"), load_lexicon("enable.txt")
    for theirs in "nwl", "club", load_lexicon("nwl"), ["cat"], *files:
        assert not uses_likely(None, None, theirs)
        assert uses_likely(True, None, theirs)
    with pytest.raises(InputError, match="Choose one"):
        uses_likely(True, {"cat": 1}, "enable")
