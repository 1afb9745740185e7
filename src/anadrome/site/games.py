"""The pack's file for each game but Boggle. `docs/formats.md` has their layouts."""

from collections.abc import Callable

from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.progress import task
from anadrome.site.pack_folder import PackFolder
from anadrome.site.parts import Part

GAMES: dict[str, Callable[[], bytes]] = {}
"""For each game, the function that makes its file."""


def game_part(game: str, folder: PackFolder) -> Part:
    """Makes the file on every run, as that is quick and its words may have just been fetched."""
    with task(f"Packing {game.title()}"):
        content = GAMES[game]()
    return Part(folder.files_for(f"{game} {fingerprint(content)}", lambda: [content]))
