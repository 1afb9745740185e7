"""The pack's file for each game but Boggle. `docs/formats.md` has their layouts."""

import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from os.path import commonprefix

from anadrome.guessing import Game, openings
from anadrome.guessing.everyday import is_everyday
from anadrome.guessing.lists import LENGTHS, USUAL_LENGTH, lexicon_words
from anadrome.guessing.puzzles import daily_secrets, fair_secrets
from anadrome.hangman.candidates import by_length
from anadrome.hangman.game import everyday_secrets
from anadrome.hangman.likely import likely_weights
from anadrome.jotto import Jotto
from anadrome.lexicon.catalog import BUILT_IN, todays_english
from anadrome.lexicon.common import is_offensive, is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.secrets import uses_likely
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import InputError, LimitError, UnavailableError
from anadrome.runtime.fingerprints import fingerprint_of, source_fingerprint
from anadrome.runtime.progress import task
from anadrome.site.pack_folder import PackFolder
from anadrome.site.parts import Part
from anadrome.wordle import Wordle

_OPENING_GUESSES = 5  # as many as a hint shows, not counting the best everyday word
_LONGEST_SECRET = 26  # so that a count of shared letters is one of a to z
MOST_HANGMAN_WORDS = 300_000
"""The app's guesser knows no more words than this, so that a phone can fetch and hold them."""


def game_part(game: str, lexicon: Lexicon, folder: PackFolder) -> Part:
    """A game's file for a lexicon. It has none if the lexicon has no words for the game."""
    with task(f"Packing {game.title()} for {lexicon.name.upper()}"):
        if game == "wordle" and lexicon.language is ENGLISH:
            return _times_part(folder)
        # The file is made again whenever the code or the word lists that it comes from change.
        sources = source_fingerprint("lexicon", "guessing", "wordle", "jotto", "hangman")
        sources += source_fingerprint("site", pattern="games.py")
        facts = [game, lexicon.digest, lexicon.language.code, lexicon._forms.digest]
        key = fingerprint_of([*facts, uses_likely(None, None, lexicon), sources])
        try:
            return Part(folder.files_for(key, lambda: [GAMES[game](lexicon)]))
        except LimitError:
            raise
        except InputError:  # it has no words for this game
            return Part([])


def _times_part(folder: PackFolder) -> Part:
    """English Wordle's file is made on every run, as the Times' lists may have just been fetched.

    Without them it has ENABLE's words, and the part says what is missing.
    """
    try:
        content, missing = guessing_file(Wordle(), Wordle(hard=True)), ""
    except UnavailableError as error:
        usual, hard = Wordle(lexicon=BUILT_IN), Wordle(lexicon=BUILT_IN, hard=True)
        content, missing = guessing_file(usual, hard, BUILT_IN), str(error.__cause__ or error)
    return Part(folder.files_of(content), missing)


def _wordle_file(length: int, lexicon: Lexicon) -> bytes:
    if lexicon.language is ENGLISH:
        return guessing_file(Wordle(lexicon=todays_english(), length=length, likely=True))
    return guessing_file(Wordle(lexicon=lexicon, length=length))


def _jotto_file(lexicon: Lexicon) -> bytes:
    """English keeps ENABLE's game, which has an opening table, and also allows the newer words."""
    if lexicon.language is ENGLISH:
        return guessing_file(Jotto(), also=lexicon_words(todays_english(), USUAL_LENGTH))
    return guessing_file(Jotto(lexicon=lexicon))


def hangman_file(lexicon: Lexicon) -> bytes:
    """The secrets that the app deals, and the words and weights that its guesser knows."""
    weights = likely_weights(lexicon)
    if len(weights) > MOST_HANGMAN_WORDS:
        # Words of equal weight stay or go together, or the start of the alphabet would be favoured.
        too_light = sorted(weights.values())[-MOST_HANGMAN_WORDS - 1]
        weights = {word: weight for word, weight in weights.items() if weight > too_light}
    return hangman_layout(everyday_secrets(lexicon=lexicon), weights)


def hangman_layout(secrets: Iterable[Word], weights: Mapping[Word, float]) -> bytes:
    lines = ["hangman 1", " ".join(sorted(secrets))]
    groups = by_length(sorted(weights))
    for length in range(1, _LONGEST_SECRET + 1):
        words = groups.get(length, [])
        levels = (round(10 * math.log10(weights[word])) for word in words)
        lines += [_front_coded(words), "".join(chr(ord("A") + level) for level in levels)]
    return "".join(f"{line}\n" for line in lines).encode()


def _front_coded(words: Sequence[Word]) -> str:
    """Replaces what a word shares with the one before by a count: CAT COT is aCATbOT."""
    shared = map(len, map(commonprefix, zip(["", *words], words, strict=False)))
    return "".join(chr(ord("a") + n) + word[n:] for n, word in zip(shared, words, strict=True))


GAMES: dict[str, Callable[[Lexicon], bytes]] = {
    "wordle": partial(_wordle_file, USUAL_LENGTH),
    "jotto": _jotto_file,
    "hangman": hangman_file,
    **{f"wordle{n}": partial(_wordle_file, n) for n in LENGTHS if n != USUAL_LENGTH},
}
"""For each game, the function that makes its file. ENABLE's files serve every English lexicon."""


def guessing_file(
    game: Game, hard: Game | None = None, lexicon: str | None = None, also: Iterable[Word] = ()
) -> bytes:
    """The words, weights and openings of Wordle or Jotto, as JSON. `hard` is its hard mode.

    `lexicon` names the words that stand in for the game's usual ones, so that its page can say so.
    `also` has more words to allow.
    """
    language = game.language
    words = commonest_first(sorted({*game.guesses, *also}), language)
    weights = game.weights or dict.fromkeys(game.answers, 1)
    lists = {
        "words": words,
        "weights": [round(weights.get(word, 0)) for word in words],
        "everyday": [word for word in fair_secrets(game) if not is_unfit(word, language)],
        "daily": daily_secrets(game) if isinstance(game, Wordle) else [],
        "openings": {"usual": _openings(game), "hard": _openings(hard) if hard else {}},
    }
    if lexicon:
        lists["lexicon"] = lexicon
    if language is not ENGLISH:
        lists["offensive"] = [word for word in words if is_offensive(word, language)]
    if not lists["everyday"]:
        raise InputError("No word is fit to be dealt.")
    return json.dumps(lists, ensure_ascii=False, separators=(",", ":")).encode()


def _openings(game: Game) -> dict[str, list[Word]]:
    """The turns and best guesses of each position in the game's opening table."""
    best = {}
    for turns, stored in openings.table_of(game).items():
        words = [each.word for each in stored]
        everyday = [word for word in words if is_everyday(game, word)]
        best[turns] = list(dict.fromkeys(words[:_OPENING_GUESSES] + everyday[:1]))
    return best
