"""How words are spelled in tiles, and what they score."""

from anadrome.lexicon.language import Language
from anadrome.lexicon.words import LONGEST_WORD, Word
from anadrome.runtime.errors import InputError

SHORTEST_WORD = 3
_POINTS_BY_LENGTH = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def word_points(word: str) -> int:
    """What a word scores. Qu counts as two letters.

    >>> [word_points(word) for word in ("QUIT", "QUITE", "QUESTION")]
    [1, 2, 11]
    """
    return _POINTS_BY_LENGTH[min(len(word), 8)]


def letters_of(tiles: str, language: Language) -> Word:
    """The letters that a run of tiles spells."""
    return tiles.replace("Q", "QU") if language.has_qu else tiles


def tiles_of(word: Word, language: Language) -> str | None:
    """The tiles that spell a word, or None if it has a Q with no U and the only Q tile is Qu."""
    if not language.has_qu or "Q" not in word:
        return word
    tiles = word.replace("QU", "Q")
    return tiles if letters_of(tiles, language) == word else None


def minimum_length(tile_count: int, chosen: int | None = None) -> int:
    """The chosen minimum word length, or else the usual one for a board of that size."""
    if chosen is None:
        return 4 if tile_count >= 25 else SHORTEST_WORD
    if not SHORTEST_WORD <= chosen <= LONGEST_WORD:
        raise InputError(
            f"The minimum length must be from {SHORTEST_WORD} to {LONGEST_WORD}, not {chosen}."
        )
    return chosen
