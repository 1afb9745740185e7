"""Adding and removing lexicons. Each takes its place last, once its values are ready."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from anadrome.boggle.dice import Dice
from anadrome.lexicon import download, reader, sources, store
from anadrome.lexicon.catalog import BUILT_IN, OFFERS, Offer
from anadrome.lexicon.reader.entries import Skipped, WordList
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import IllegalError, InputError, excerpt
from anadrome.runtime.progress import log, task
from anadrome.runtime.runner import Runner
from anadrome.study.cache import forget_values
from anadrome.study.values import word_values

Report = Callable[[str, float], None]
"""Told of each step as it starts, and the fraction of the install that is done."""


@dataclass(frozen=True)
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


def add_lexicon(
    source: str | os.PathLike[str], name: str, *, runner: Runner | None = None
) -> Installed:
    """Installs the word list at a path or URL, with its definitions, in place of any namesake.

    If this fails or is killed, the lexicons are as they were. A runner's checkpoint becomes three
    files, one for each dice set: `NAME.new`, `NAME.old` and `NAME.big`.
    """
    name = _changeable(name)
    if isinstance(source, str) and download.is_url(source):
        listed, title = reader.read_url(source), reader.title_of(download.public_part(source))
    else:
        listed, title = reader.read_list(source), reader.title_of(source)
    return _install(listed, name, title, runner, _unreported)


def get_lexicon(name: str, *, runner: Runner | None = None) -> Installed:
    """Fetches and installs "nwl" or "csw", and logs the notice that names its owner.

    It will not take the place of a user's own edition, which must be removed first.
    """
    return install_offer(name, runner, _unreported)


def install_offer(name: str, runner: Runner | None, report: Report) -> Installed:
    offer, name = offer_named(name), name.lower()
    if store.exists(name) and store.manifest_of(name).title != offer.source.title:
        raise IllegalError(
            f"{name} is your own edition. "
            f'To replace it, first call `study.remove_lexicon("{name}")`.'
        )
    log.warning(offer.notice)
    report(f"Downloading {offer.source.title}", 0)
    path = sources.fetch(offer.source) / PurePosixPath(offer.source.members).name
    return _install(reader.read_list(path), name, offer.source.title, runner, report)


def remove_lexicon(name: str) -> None:
    """Removes an installed lexicon, even a damaged one. Raises `InputError` if there is none."""
    name = _changeable(name)
    if not store.exists(name):
        raise InputError(f"{name} is not installed. For a list, call `lexicon.list_lexicons()`.")
    with _freeing_values(name):
        store.delete(name)


def offer_named(name: str) -> Offer:
    if name.lower() not in OFFERS:
        raise InputError(
            f"{excerpt(name)} is not on offer. Get nwl or csw, or call `study.add_lexicon`."
        )
    return OFFERS[name.lower()]


def _unreported(step: str, fraction: float) -> None:
    pass


def _changeable(name: str) -> str:
    if store.parse_name(name) == BUILT_IN:
        raise IllegalError(f"{BUILT_IN} is built in, and cannot be replaced or removed.")
    return store.parse_name(name)


def _install(
    listed: WordList, name: str, title: str, runner: Runner | None, report: Report
) -> Installed:
    lexicon = listed.as_lexicon(name)
    with task(f"Installing {name}", len(Dice)) as advance:
        for done, dice in enumerate(Dice):
            report(f"Valuing the words on {dice.title()} dice", (done + 0.2) / len(Dice))
            word_values(lexicon, dice=dice, runner=_for_dice(runner, dice))
            advance(1)
    replaced = store.exists(name)
    with _freeing_values(name):
        store.save(lexicon, title)
    return Installed(lexicon, len(listed.senses), listed.skipped, replaced)


def _for_dice(runner: Runner | None, dice: Dice) -> Runner | None:
    if runner is None or runner.checkpoint is None:
        return runner
    return replace(runner, checkpoint=f"{os.fspath(runner.checkpoint)}.{dice}")


@contextmanager
def _freeing_values(name: str) -> Iterator[None]:
    """Around a change that takes a lexicon's words away."""
    manifest = store.readable_manifest(name)
    yield
    if manifest:
        forget_values(manifest.digest)
