"""The browser's data: which parts of which lexicons are packed, and the work that remains."""

from collections.abc import Collection, Mapping
from contextvars import copy_context
from functools import partial
from pathlib import Path
from threading import Lock, Thread
from typing import Any, NamedTuple

from anadrome.boggle.dice import dice_sets
from anadrome.lexicon import familiarity, store
from anadrome.lexicon.catalog import (
    BUILT_IN,
    TODAYS_ENGLISH,
    Listing,
    list_lexicons,
    load_installed,
)
from anadrome.lexicon.language import ENGLISH, language_of
from anadrome.runtime.errors import AnadromeError
from anadrome.runtime.progress import listener, log
from anadrome.site.games import GAMES, game_part
from anadrome.site.pack_folder import FileName, PackFolder
from anadrome.site.parts import PARTS, Part

CREDITS = Path(__file__).with_name("credits.txt")
"""The notices of the data that every pack holds."""


class PackJob(NamedTuple):
    """One part of one lexicon to pack. A part may also be a game's file."""

    listing: Listing
    manifest: store.Manifest | None
    """It makes a new job of a list that is replaced by the same words with other definitions."""
    part: str


class Pack:
    """The pack for the installed lexicons, or for just those named. Threads may share it."""

    def __init__(self, names: Collection[str] | None = None) -> None:
        self.folder = PackFolder()
        self._names = names
        self._done: dict[PackJob, Part] = {}
        self._progress: dict[Listing, float] = {}
        """The share that is made of each lexicon's values, while they are being made."""
        self._quick, self._slow = Lock(), Lock()

    def catalogue(self) -> dict[str, Any]:
        """What a page reads first: each lexicon's and game's files, with None until made."""
        listings = self._listings()
        parts = {job: self._made(job) for job in _jobs(listings)}
        made = [part for part in parts.values() if part]
        notices = [*_usual_credits(), *(listing.notice for listing in listings)]
        return {
            "lexicons": [self._row(listing, parts) for listing in listings],
            "games": _files(GAMES, BUILT_IN, parts),
            "preparing": len(made) < len(parts),
            "missing": list(dict.fromkeys(part.missing for part in made if part.missing)),
            "credits": list(filter(None, dict.fromkeys(notices + [part.credit for part in made]))),
        }

    def files(self) -> set[FileName]:
        parts = filter(None, map(self._made, _jobs(self._listings())))
        return {name for part in parts for name in part.files}

    def make_first(self) -> None:
        """Makes the one part that the first board needs: the default lexicon's word graph."""
        self._make(_jobs(self._listings())[0])

    def make_all(self, wait: bool = True) -> None:
        """Makes every part, the most urgent first, including those of a lexicon added meanwhile.

        The slow parts have their own lock, so that a new lexicon's graph never waits for them.
        Without `wait`, it leaves the work to a thread that is already at it.
        """
        for lock, is_slow in (self._quick, False), (self._slow, True):
            if not lock.acquire(wait):
                return
            try:
                while job := self._next_job(is_slow):
                    copy_context().run(self._make_values if is_slow else self._make, job)
            finally:
                lock.release()

    def make_in_background(self) -> None:
        Thread(target=self.make_all, args=[False], name="pack", daemon=True).start()

    def _row(self, listing: Listing, parts: Mapping[PackJob, Part | None]) -> dict[str, Any]:
        row: dict[str, Any] = {
            "name": listing.name,
            "digest": listing.digest,
            "words": listing.words,
        }
        row |= _files(PARTS, listing.name, parts)
        if (progress := self._progress.get(listing)) is not None:
            row["progress"] = progress
        if listing.language != ENGLISH.code:
            row |= {"language": listing.language, "games": _files(GAMES, listing.name, parts)}
        for job, part in parts.items():
            if job.listing == listing and part and part.borrows:
                row["borrows"] = part.borrows
        return row

    def _next_job(self, is_slow: bool) -> PackJob | None:
        jobs = (job for job in _jobs(self._listings()) if _is_slow(job) == is_slow)
        return next((job for job in jobs if not self._made(job)), None)

    def _listings(self) -> list[Listing]:
        installed = [listing for listing in list_lexicons() if listing.installed]
        return [each for each in installed if self._names is None or each.name in self._names]

    def _made(self, job: PackJob) -> Part | None:
        """The job's result, unless its files have gone: the cache may be emptied at any time."""
        part = self._done.get(job)
        return part if part and self.folder.holds(part.files) else None

    def _make_values(self, job: PackJob) -> None:
        """Keeps count of the progress: one task, and two passes inside it for each dice set."""
        tasks = 1 + 2 * len(dice_sets(language_of(job.listing.language)))

        def hear(share: float) -> None:
            self._progress[job.listing] = min(1, self._progress.get(job.listing, 0) + share / tasks)

        listener.set(hear)
        self._make(job)
        self._progress.pop(job.listing, None)

    def _make(self, job: PackJob) -> None:
        try:
            make = PARTS.get(job.part) or partial(game_part, job.part)
            self._done[job] = make(load_installed(job.listing.name), self.folder)
        except (AnadromeError, OSError, MemoryError) as error:
            name = job.listing.name.upper()
            subject = f"The {job.part} of {name}"
            if job.part in GAMES:
                subject = f"{job.part.title()} in {language_of(job.listing.language).name}"
            missing = f"{subject} could not be prepared: {error}"
            log.warning(missing)
            self._done[job] = Part([], missing)


def _jobs(listings: list[Listing]) -> list[PackJob]:
    """Most urgent first: graphs, with a new player's before the others, and definitions last."""
    listings = sorted(listings, key=lambda listing: listing.name != TODAYS_ENGLISH)
    manifests = {listing: store.readable_manifest(listing.name) for listing in listings}
    return [
        PackJob(listing, manifests[listing], part)
        for part in sorted([*PARTS, *GAMES], key=lambda part: part == "definitions")
        for listing in listings
        if part in PARTS or listing.name == BUILT_IN or listing.language != ENGLISH.code
    ]


def _is_slow(job: PackJob) -> bool:
    """Values take minutes, except those of the built-in lexicons, which ship."""
    return job.part == "values" and job.manifest is not None


def _files(
    names: Collection[str], lexicon: str, parts: Mapping[PackJob, Part | None]
) -> dict[str, Any]:
    """The files of a lexicon's parts with those names. None is a part to come, or that failed."""
    return {
        job.part: part.files if part and (part.files or not part.missing) else None
        for job, part in parts.items()
        if job.listing.name == lexicon and job.part in names
    }


def _usual_credits() -> list[str]:
    scowl = f"Grades use the word sizes of SCOWL.\n\n{familiarity.NOTICE.read_text('utf-8')}"
    return [*CREDITS.read_text("utf-8").splitlines(), scowl]
