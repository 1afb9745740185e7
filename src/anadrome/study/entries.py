"""All that is known of a word."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from anadrome.boggle.dice import Dice
from anadrome.lexicon import catalog, lookup
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.definitions import Definition, define
from anadrome.lexicon.definitions.other_languages import wiktionary_url
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.lookup import Hooks
from anadrome.lexicon.words import Word, form_of, parse_word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.runner import Runner
from anadrome.study.values import WordValue, word_values


@dataclass(frozen=True)
class Entry:
    """A word's page in the dictionary. One that is not valid still has anagrams and hooks."""

    word: Word
    valid: bool
    """Whether the lexicon has it."""
    definition: Definition | None
    """None if no source defines it."""
    anagrams: list[Word]
    """In alphabetical order, without the word itself."""
    hooks: Hooks
    value: WordValue | None
    """None if the word is not valid."""
    valid_in: list[str]
    """If the word is not valid: the installed lexicons in its language that have it."""
    spellings: tuple[str, ...]
    """With their accents and case, like ("élève", "élevé"), or else the word in lower case."""
    stem: str | None
    """The dictionary form that it inflects, if the lexicon says."""
    wiktionary: str | None
    """The address of its page in its language's Wiktionary. None in English."""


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
    lexicon, dice = load_lexicon(lexicon), Dice(dice)
    word = parse_word(word, language := lexicon.language)
    valid, (spellings, stem) = word in lexicon, form_of(lexicon, word)
    return Entry(
        word,
        valid,
        define(word, lexicon=lexicon),
        lookup.anagrams(word, lexicon=lexicon),
        lookup.hooks(word, lexicon=lexicon),
        word_values(lexicon, dice=dice, runner=runner)[word] if valid else None,
        [] if valid else _lexicons_with(word, language),
        spellings,
        stem or None,
        None if language is ENGLISH else wiktionary_url(spellings[0], language),
    )


def entry_json(entry: Entry) -> dict[str, Any]:
    """An entry as the command line and the server give it."""
    senses = entry.definition.senses if entry.definition else ()
    values = asdict(entry.value) if entry.value else {each.name: None for each in fields(WordValue)}
    return values | {
        "word": entry.word,
        "valid": entry.valid,
        "valid_in": entry.valid_in,
        "line": entry.definition.line if entry.definition else None,
        "definitions": [asdict(sense) for sense in senses],
        "spellings": entry.spellings,
        "stem": entry.stem,
        "wiktionary": entry.wiktionary,
        "anagrams": entry.anagrams,
        "hooks": {"front": list(entry.hooks.front), "back": list(entry.hooks.back)},
    }


def _lexicons_with(word: Word, language: Language) -> list[str]:
    listings = [each for each in catalog.list_lexicons() if each.language == language.code]
    return [each.name for each in listings if each.installed and _has(each.name, word)]


def _has(name: str, word: Word) -> bool:
    try:
        return word in catalog.load_installed(name)
    except UnavailableError:  # a damaged lexicon must not stop a look-up in another
        return False
