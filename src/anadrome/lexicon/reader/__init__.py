"""The one reader of users' word lists. Start with `formats.py`, which lists the layouts."""

import os
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from anadrome.lexicon import download
from anadrome.lexicon.language import Language, language_of
from anadrome.lexicon.reader.entries import TOO_LONG, Options, WordList
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import LimitError, MalformedError, UnavailableError, count, naming
from anadrome.runtime.progress import log, task
from anadrome.runtime.text import read_bytes

_DEFAULTS = Options()


def read_words(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,  # noqa: A002
    column: str | int | None = None,
    accents: str | None = None,
    language: Language | str | None = None,
) -> list[Word]:
    """The words of a list in any layout, in the file's order and without repeats.

    `format` names the layout, where the reader would otherwise work it out. `column` picks a
    table's column, or one of several lists, by its name or its number from 1. Words are folded
    into the alphabet of `language`, like "es", so CAFÉ is CAFE. `accents="skip"` leaves such words
    out. With neither, the list is English, and is refused if many words have other letters.

    Logs a warning about anything that was skipped or in doubt. Raises `InputError` for a file that
    is missing, empty, binary, oversized or ambiguous.
    """
    stated = None if language is None else language_of(language)
    return read_list(path, Options(format, column, accents, stated)).words


def read_list(
    path: str | os.PathLike[str], options: Options = _DEFAULTS, name: str | None = None
) -> WordList:
    """Like `read_words`, with the file's definitions too. Messages call the file by `name`."""
    # Imported here, as most commands read no list and need not wait for the patterns to compile.
    from anadrome.lexicon.reader.formats import parse

    name = name or os.fspath(path)
    data = read_bytes(path, name)
    with naming(f"Cannot read {name}"), task(f"Reading {name}"):
        if _has_affixes(Path(path), options):
            from anadrome.lexicon.reader.affixed import expand

            listed = expand(Path(path), options)
        else:
            listed = parse(data, name, options)
    skipped = "; ".join(map(str, listed.skipped))
    if not listed.words:
        each_line = "a word and a number" if options.weights else "one word"
        found = f"Skipped: {skipped}." if skipped else f"Put {each_line} on each line."
        too_long = any(each.reason == TOO_LONG for each in listed.skipped)
        message = f"{name} {'holds no words' if data else 'is empty'}. {found}"
        raise (LimitError if too_long else MalformedError)(" ".join([message, *listed.notices]))
    if skipped:
        total = count(sum(each.entries for each in listed.skipped), "entry", "entries")
        log.warning(f"Skipped {total} of {name}: {skipped}.")
    for notice in listed.notices:
        log.warning(f"{name}: {notice}")
    return listed


def _has_affixes(path: Path, options: Options) -> bool:
    is_asked = options.format in (None, "hunspell") and not (options.column or options.weights)
    return is_asked and path.suffix == ".dic" and path.with_suffix(".aff").is_file()


def read_url(url: str, options: Options = _DEFAULTS) -> WordList:
    """Like `read_list`, for a list on the web."""
    title = download.public_part(url)
    with TemporaryDirectory(prefix="anadrome-") as folder:
        try:
            download.save(url, path := Path(folder, "download"), title)
        except download.DownloadError as cause:
            remedy = "Check the address and the network, and try again."
            raise UnavailableError(f"Cannot download {title}: {cause}. {remedy}") from cause
        return read_list(path, options, title)


def title_of(path: str | os.PathLike[str]) -> str:
    """A file's name, less whatever could not be shown or stored as text."""
    return "".join(filter(str.isprintable, PurePath(path).name))
