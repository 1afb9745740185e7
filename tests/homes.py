"""A home of its own for installing lexicons, which still shares the slow-to-make cache."""

from anadrome.runtime.folders import cache_folder
from anadrome.study import add_lexicon

CLUB = "TEA\ta <b>club</b> drink\nEAT\tto dine\nSEAT\ta chair\nWOOL\tfleece\n"


def move_home(monkeypatch, home):
    shared = cache_folder()
    shared.mkdir(parents=True, exist_ok=True)
    home.mkdir()
    (home / "cache").symlink_to(shared)
    monkeypatch.setenv("ANADROME_HOME", str(home))


def install(folder, name="club", text=CLUB):
    (folder / "list.txt").write_text(text)
    add_lexicon(folder / "list.txt", name, replace=True)
