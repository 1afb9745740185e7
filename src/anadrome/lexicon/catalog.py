"""The lexicons that there are, and finding one by its name or path."""

import gzip
import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import filterfalse
from pathlib import Path

from anadrome.lexicon import labels, store
from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.lexicon.offers import OFFERS as OFFERS
from anadrome.lexicon.reader import read_list, title_of
from anadrome.lexicon.reader.entries import Options
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import InputError, UnavailableError, excerpt
from anadrome.runtime.folders import data_folder
from anadrome.runtime.progress import log

LexiconSource = Iterable[str] | str | os.PathLike[str]
"""What a `lexicon` argument takes: words, an installed lexicon's name, or a word list's path."""

BUILT_IN = "enable"
TODAYS_ENGLISH = "en"
"""It is built in too, but a user's own lexicon of that name wins."""
_LARGEST_SIZE = 60  # today's English takes SCOWL's words up to this size


@dataclass(frozen=True)
class Listing:
    """One lexicon, installed or on offer."""

    name: str
    """What `load_lexicon` takes, in lower case."""
    title: str
    """Its edition, or the name of the file that it came from."""
    words: int
    """How many it has. For a language that is only on offer, about how many."""
    installed: bool
    """False for one that is only on offer."""
    notice: str | None = None
    """Who owns the words, and on what terms, for a lexicon that is on offer."""
    digest: str | None = None
    """The lexicon's `digest`, if it is installed."""
    language: str = "en"
    """The code of its language."""


def load_lexicon(
    source: LexiconSource = BUILT_IN, *, language: Language | str | None = None
) -> Lexicon:
    """The installed lexicon with that name, or else the words in that file, or those words.

    `language` is that of the file or the words, by default English. Raises `InputError` for an
    unknown name, an unreadable file or a lexicon in another language, and `UnavailableError` for
    an installed lexicon that is damaged.

    >>> load_lexicon("enable")
    <Lexicon enable: 172,820 words>
    """
    asked = language_of(language) if language else None
    if isinstance(source, Lexicon):
        lexicon = source
    elif not isinstance(source, str | os.PathLike):
        lexicon = Lexicon(source, language=language or "en")
    elif names_a_file(source):
        listed = read_list(source, Options(language=asked))
        lexicon = listed.as_lexicon(title_of(source).partition(".")[0] or "custom")
    else:
        lexicon = load_installed(str(source))
    if asked and asked is not lexicon.language:
        raise InputError(
            f"{lexicon.name} is in {lexicon.language.name}, not {asked.name}. "
            f"Set `lexicon` to one in {asked.name}, or leave out `language`."
        )
    return lexicon


def names_a_file(source: str | os.PathLike[str]) -> bool:
    """Whether a `lexicon` argument is a path. An installed name wins over a file of that name."""
    is_name = isinstance(source, str) and store.is_name(source)
    return not is_name or (not is_installed(str(source)) and Path(source).is_file())


def load_installed(name: str) -> Lexicon:
    """The installed lexicon with that name. It never reads a path, so a client may name one."""
    if not is_installed(name):
        raise _not_installed(name)
    if name.lower() == BUILT_IN:
        return _enable()
    return store.load(name) if store.exists(name) else todays_english()


def is_installed(name: str) -> bool:
    return name.lower() in (BUILT_IN, TODAYS_ENGLISH) or store.exists(name)


def _not_installed(name: str) -> InputError:
    if name.lower() in OFFERS:
        return InputError(f'{name} is not installed. Call `study.get_lexicon("{name.lower()}")`.')
    known = ", ".join(dict.fromkeys([BUILT_IN, TODAYS_ENGLISH, *store.names()]))
    return InputError(f"No lexicon is named {excerpt(name)}. The installed ones are: {known}.")


def list_lexicons() -> list[Listing]:
    """The built-in lexicons, those on offer whether or not they are installed, and the user's own.

    One that cannot be opened is left out, with a warning.
    """
    listings = {
        each.name: Listing(each.name, title, len(each), True, None, each.digest)
        for each, title in [(_enable(), "ENABLE"), (todays_english(), "Today's English")]
    }
    for name, offer in OFFERS.items():
        title, code = offer.source.title, offer.language.code
        listings[name] = Listing(name, title, offer.words, False, offer.notice, None, code)
    for name in (name for name in store.names() if name != BUILT_IN):
        try:
            listings[name] = _listing(name)
        except UnavailableError as error:
            _warn_once(data_folder(), str(error))
            if name == TODAYS_ENGLISH:
                del listings[name]  # `load_lexicon` would open the damaged one, and not ours
    return list(listings.values())


def _listing(name: str) -> Listing:
    title, words, digest, _, language, _ = manifest = store.manifest_of(name)
    notice = None
    if offer := OFFERS.get(name):
        if offer.matches(manifest):
            notice = offer.notice
        elif not offer.dictionary:
            notice = offer.ownership  # a user's own edition of CSW still belongs to Collins
    return Listing(name, title, words, True, notice, digest, language)


@cache
def _warn_once(folder: Path, message: str) -> None:
    """Logs a message only once, because a server lists the lexicons for many requests."""
    log.warning(message)


@cache
def _enable() -> Lexicon:
    packed = (Path(__file__).parent / "data" / "enable.txt.gz").read_bytes()
    return Lexicon._of_sorted(gzip.decompress(packed).decode().split(), BUILT_IN)


@cache
def todays_english() -> Lexicon:
    """ENABLE, with the newer and the British words that it lacks."""
    from anadrome.lexicon.familiarity import words_up_to  # loads NumPy

    newer = {*words_up_to(_LARGEST_SIZE), *labels.entries("added", ENGLISH)}.difference(_enable())
    kept = filterfalse(labels.label_test("rejected", ENGLISH), newer)
    return Lexicon._of_sorted(sorted([*_enable(), *kept]), TODAYS_ENGLISH)
