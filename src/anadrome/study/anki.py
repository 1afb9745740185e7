"""Anki's package format, by way of genanki."""

import hashlib
import html
import io
import sqlite3
import time
import zipfile
from collections.abc import Mapping
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import genanki

from anadrome.runtime.errors import UnavailableError

_NOTE_TYPE = "Anadrome anagrams"
_FRONT = '<div class="letters">{{Letters}}</div>'
_BACK = '{{FrontSide}}<hr id="answer"><div class="words">{{Words}}</div>'
_STYLE = """.card { font-family: sans-serif; font-size: 20px; text-align: center; }
.letters { font-size: 44px; font-weight: bold; letter-spacing: 0.15em; }
.words { display: inline-block; text-align: left; line-height: 1.6; }"""


def package_of(title: str, description: str, notes: Mapping[str, list[str]]) -> bytes:
    """An .apkg file of one deck, whose new cards come up in the order of `notes`.

    Each note is a front and a back. A later deck of the same title updates the note that has the
    same key, and keeps its history.
    """
    model = genanki.Model(
        _anki_id(_NOTE_TYPE),
        _NOTE_TYPE,
        fields=[{"name": "Letters"}, {"name": "Words"}],
        templates=[{"name": "Anagram", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    deck = genanki.Deck(_anki_id(title), title, html.escape(description).replace("\n", "<br>"))
    for place, (key, sides) in enumerate(notes.items()):
        deck.add_note(genanki.Note(model, sides, guid=genanki.guid_for(title, key), due=place))
    with zipfile.ZipFile(package := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", _collection(genanki.Package(deck)))
        archive.writestr("media", "{}")
    return package.getvalue()


def _collection(package: Any) -> bytes:
    """A package's database. genanki's own writer would leave a temporary file behind."""
    with TemporaryDirectory(prefix="anadrome-") as folder:
        path, now = Path(folder, "collection"), time.time()
        try:
            with closing(sqlite3.connect(path)) as database, database:
                package.write_to_db(database.cursor(), now, count(int(now * 1000)))
        except sqlite3.OperationalError as error:
            raise UnavailableError(
                f"Cannot write in {folder}: {error}. Free some space."
            ) from error
        return path.read_bytes()


def _anki_id(name: str) -> int:
    return (1 << 30) + int(hashlib.sha256(name.encode()).hexdigest()[:7], 16)
