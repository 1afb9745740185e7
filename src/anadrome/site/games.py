"""The pack's file for each game but Boggle. `docs/formats.md` has their layouts."""

import json
from collections.abc import Callable

from anadrome.guessing import Game, openings
from anadrome.guessing.everyday import is_everyday
from anadrome.guessing.puzzles import daily_secrets, fair_secrets
from anadrome.hangman.packing import pack_file as hangman_file
from anadrome.jotto import Jotto
from anadrome.lexicon.catalog import BUILT_IN
from anadrome.lexicon.common import is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.progress import task
from anadrome.site.pack_folder import PackFolder
from anadrome.site.parts import Part
from anadrome.wordle import Wordle

_OPENING_GUESSES = 5  # as many as a hint shows, not counting the best everyday word

GAMES: dict[str, Callable[[], bytes]] = {
    "wordle": lambda: _wordle_file(None),
    "jotto": lambda: guessing_file(Jotto()),
    "hangman": hangman_file,
}
"""For each game, the function that makes its file."""


def game_part(game: str, folder: PackFolder) -> Part:
    """Makes the file on every run, as that is quick and its words may have just been fetched.

    Without the Times' lists, Wordle gets ENABLE's words, and the part says what is missing.
    """
    with task(f"Packing {game.title()}"):
        try:
            content, missing = GAMES[game](), ""
        except UnavailableError as error:
            if game != "wordle":
                raise
            content, missing = _wordle_file(BUILT_IN), str(error.__cause__ or error)
    return Part(folder.files_for(f"{game} {fingerprint(content)}", lambda: [content]), missing)


def _wordle_file(lexicon: str | None) -> bytes:
    return guessing_file(Wordle(lexicon=lexicon), Wordle(lexicon=lexicon, hard=True), lexicon)


def guessing_file(game: Game, hard: Game | None = None, lexicon: str | None = None) -> bytes:
    """The words, weights and openings of Wordle or Jotto, as JSON. `hard` is its hard mode.

    `lexicon` names the words that stand in for the game's usual ones, so that its page can say so.
    """
    words = commonest_first(game.guesses)
    weights = game.weights or {}
    lists = {
        "words": words,
        "weights": [round(weights.get(word, 0)) for word in words],
        "everyday": [word for word in fair_secrets(game) if not is_unfit(word)],
        "daily": daily_secrets(game) if isinstance(game, Wordle) else [],
        "openings": {"usual": _openings(game), "hard": _openings(hard) if hard else {}},
    }
    if lexicon:
        lists["lexicon"] = lexicon
    return json.dumps(lists, separators=(",", ":")).encode()


def _openings(game: Game) -> dict[str, list[Word]]:
    """The turns and best guesses of each position in the game's opening table."""
    best = {}
    for turns, stored in openings.table_of(game).items():
        words = [each.word for each in stored]
        everyday = [word for word in words if is_everyday(game, word)]
        best[turns] = list(dict.fromkeys(words[:_OPENING_GUESSES] + everyday[:1]))
    return best
