"""All that is known of a word."""

from typing import Any, NamedTuple

from anadrome.boggle.dice import Dice
from anadrome.lexicon import catalog, lookup
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.definitions import Definition, define
from anadrome.lexicon.lookup import Hooks
from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.runner import Runner
from anadrome.study.values import WordValue, word_values


class Entry(NamedTuple):
    """A word's page in the dictionary. One that is not valid still has anagrams and hooks."""

    word: Word
    valid: bool
    definition: Definition | None
    anagrams: list[Word]
    hooks: Hooks
    value: WordValue | None
    """None if the word is not valid."""
    valid_in: list[str]
    """If the word is not valid: the installed lexicons that have it."""

    def as_json(self) -> dict[str, Any]:
        """The entry as `anadrome define --json` prints it."""
        senses = self.definition.senses if self.definition else ()
        values = self.value._asdict() if self.value else dict.fromkeys(WordValue._fields)
        return values | {
            "word": self.word,
            "valid": self.valid,
            "valid_in": self.valid_in,
            "line": self.definition.line if self.definition else None,
            "definitions": [sense._asdict() for sense in senses],
            "anagrams": self.anagrams,
            "hooks": {"front": list(self.hooks.front), "back": list(self.hooks.back)},
        }


def look_up(
    word: str,
    *,
    lexicon: LexiconSource = "enable",
    dice: Dice | str = Dice.NEW,
    runner: Runner | None = None,
) -> Entry:
    """A word's meaning, anagrams, hooks and value. Raises `MalformedError` unless it is letters.

    `runner` is as for `word_values`.

    >>> entry = look_up("seta")
    >>> entry.valid, entry.anagrams, entry.hooks.back
    (True, ['ATES', 'EAST', 'EATS', 'ETAS', 'SATE', 'SEAT', 'TEAS'], 'EL')
    """
    word, lexicon, dice = parse_word(word), load_lexicon(lexicon), Dice(dice)
    valid = word in lexicon
    return Entry(
        word,
        valid,
        define(word, lexicon=lexicon),
        lookup.anagrams(word, lexicon=lexicon),
        lookup.hooks(word, lexicon=lexicon),
        word_values(lexicon, dice, runner=runner)[word] if valid else None,
        [] if valid else _lexicons_with(word),
    )


def _lexicons_with(word: Word) -> list[str]:
    names = [listing.name for listing in catalog.list_lexicons() if listing.installed]
    return [name for name in names if word in catalog.load_installed(name)]
