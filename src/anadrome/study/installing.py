"""Adding and removing lexicons. Their Boggle values are made when they are first needed."""

import dataclasses
import os
from collections.abc import Iterator
from contextlib import contextmanager

from anadrome.boggle.dice import Dice, dice_sets
from anadrome.lexicon import download, reader, store
from anadrome.lexicon.caching import forget_arrays
from anadrome.lexicon.catalog import BUILT_IN, TODAYS_ENGLISH, list_lexicons
from anadrome.lexicon.forms import FormTable
from anadrome.lexicon.language import Language, language_of
from anadrome.lexicon.offers import OFFERS, Offer
from anadrome.lexicon.reader.entries import Options, Skipped, WordList, collect
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import IllegalError, InputError, excerpt
from anadrome.runtime.progress import log
from anadrome.runtime.runner import Runner
from anadrome.study.values import cache_prefix, word_values


@dataclasses.dataclass(frozen=True)
class Installed:
    """What an install did."""

    lexicon: Lexicon
    """As `load_lexicon` now gives it."""
    defined: int
    """How many of its words came with a definition."""
    skipped: list[Skipped]
    """The entries left out, by reason."""
    replaced: bool
    """Whether it took the place of a lexicon with the same name."""
    format: str
    """The layout that the file was read as, like "table"."""
    first_words: list[Word]
    """Up to five, in the file's order."""
    encoding: str | None
    """The encoding that the file was read in, like "Windows-1252", or None for a UTF."""


def add_lexicon(
    source: str | os.PathLike[str],
    name: str,
    *,
    replace: bool = False,
    runner: Runner | None = None,
    format: str | None = None,  # noqa: A002
    column: str | int | None = None,
    accents: str | None = None,
    language: Language | str | None = None,
) -> Installed:
    """Installs the word list at a path or URL, with its definitions.

    A name that is in use raises `IllegalError`, unless `replace` is true. The options from `format`
    on are as for `read_words`. If this fails or is killed, the lexicons are as they were.

    It returns once the words are stored, unless it is given a `runner` to make their Boggle values
    on first. Its checkpoint becomes a file for each dice set: `NAME.new`, `NAME.old`, `NAME.big`.
    """
    name = _changeable(name)
    options = Options(format, column, accents, language_of(language) if language else None)
    if not replace:
        store.check_free(name)
    if isinstance(source, str) and download.is_url(source):
        listed, source = reader.read_url(source, options), download.public_part(source)
    else:
        listed = reader.read_list(source, options)
    return _install(listed, name, reader.title_of(source), runner, replace)


def get_lexicon(name: str, *, runner: Runner | None = None) -> Installed:
    """Fetches and installs "nwl", "csw" or a language like "es", and logs its owner's notice.

    It will not take the place of a user's own edition, which must be removed first. `runner` is as
    for `add_lexicon`.
    """
    offer, name = offer_named(name), name.lower()
    there = store.manifest_of(name) if store.exists(name) else None
    if there and not offer.matches(there):
        raise IllegalError(
            f"{name} is your own edition. "
            f'To replace it, first call `study.remove_lexicon("{name}")`.'
        )
    log.warning(offer.notice)
    if offer.dictionary:
        from anadrome.lexicon.selection import chosen_forms  # loads wordfreq and the like

        forms = chosen_forms(offer)
        listed = collect([], Options(language=offer.language))._replace(
            words=list(forms), forms=FormTable.of(forms), format="hunspell"
        )
    else:
        listed = reader.read_list(offer.path())
    return _install(listed, name, offer.source.title, runner, bool(there))


def remove_lexicon(name: str) -> None:
    """Removes an installed lexicon, even a damaged one. Raises `InputError` if there is none."""
    name = _changeable(name)
    if name == TODAYS_ENGLISH and not store.exists(name):
        raise IllegalError(f"{name} is built in, and cannot be removed.")
    if not store.exists(name):
        raise InputError(f"{name} is not installed. For a list, call `lexicon.list_lexicons()`.")
    with _freeing_values(name):
        store.delete(name)


def offer_named(name: str) -> Offer:
    if name.lower() not in OFFERS:
        raise InputError(
            f"{excerpt(name)} is not on offer. Get one of {', '.join(OFFERS)}, "
            "or call `study.add_lexicon`."
        )
    return OFFERS[name.lower()]


def _changeable(name: str) -> str:
    """The name in lower case. Refuses ENABLE's."""
    if store.parse_name(name) == BUILT_IN:
        raise IllegalError(f"{BUILT_IN} is built in, and cannot be replaced or removed.")
    return store.parse_name(name)


def _install(
    found: WordList, name: str, title: str, runner: Runner | None, replace: bool
) -> Installed:
    lexicon = found.as_lexicon(name)
    if runner is not None:
        for dice in dice_sets(lexicon.language):
            word_values(lexicon, dice=dice, runner=_for_dice(runner, dice))
    replaced = store.exists(name)
    with _freeing_values(name):
        store.save(lexicon, title, replace)
    defined, first = len(found.senses.words()), found.words[:5]
    return Installed(lexicon, defined, found.skipped, replaced, found.format, first, found.encoding)


def _for_dice(runner: Runner, dice: Dice) -> Runner:
    if runner.checkpoint is None:
        return runner
    return dataclasses.replace(runner, checkpoint=f"{os.fspath(runner.checkpoint)}.{dice}")


@contextmanager
def _freeing_values(name: str) -> Iterator[None]:
    """After the block replaces or deletes a lexicon, deletes the values of its old words."""
    manifest = store.readable_manifest(name)
    yield
    # They stay if another lexicon has the same words.
    if manifest and all(listing.digest != manifest.digest for listing in list_lexicons()):
        forget_arrays(cache_prefix(manifest.digest))
