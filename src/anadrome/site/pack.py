"""The browser's data: which parts of which lexicons are packed, and the work that remains."""

from collections.abc import Collection, Mapping
from pathlib import Path
from threading import Lock, Thread
from typing import Any, NamedTuple

from anadrome.lexicon import familiarity, store
from anadrome.lexicon.catalog import BUILT_IN, Listing, list_lexicons, load_installed
from anadrome.lexicon.language import ENGLISH
from anadrome.runtime.errors import AnadromeError
from anadrome.runtime.progress import log
from anadrome.site.games import GAMES, game_part
from anadrome.site.pack_folder import FileName, PackFolder
from anadrome.site.parts import PARTS, Part

CREDITS = Path(__file__).with_name("credits.txt")
"""The notices of the data that every pack holds."""


class PackJob(NamedTuple):
    """One part of one lexicon to pack. Each game's file is packed along with ENABLE's parts."""

    listing: Listing
    manifest: store.Manifest | None
    """Part of a job's identity, because it changes when only the list's definitions do."""
    part: str


class Pack:
    """The pack for the installed lexicons, or for just those named. Threads may share it."""

    def __init__(self, names: Collection[str] | None = None) -> None:
        self.folder = PackFolder()
        self._names = names
        self._done: dict[PackJob, Part] = {}
        self._working = Lock()

    def catalogue(self) -> dict[str, Any]:
        """What a page reads first: each lexicon's and game's files, with None until made."""
        listings = self._listings()
        parts = {job: self._made(job) for job in _jobs(listings)}
        files = {job: part.files if part and part.files else None for job, part in parts.items()}
        made = [part for part in parts.values() if part]
        notices = [*_usual_credits(), *(listing.notice for listing in listings)]
        return {
            "lexicons": [_catalogue_row(listing, files) for listing in listings],
            "games": {job.part: names for job, names in files.items() if job.part in GAMES},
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

    def make_all(self) -> None:
        """Makes every part, the most urgent first, including those of a lexicon added meanwhile."""
        with self._working:
            while pending := [job for job in _jobs(self._listings()) if not self._made(job)]:
                self._make(pending[0])

    def make_in_background(self) -> None:
        if not self._working.locked():
            Thread(target=self.make_all, name="pack", daemon=True).start()

    def _listings(self) -> list[Listing]:
        installed = [listing for listing in list_lexicons() if listing.installed]
        return [each for each in installed if self._names is None or each.name in self._names]

    def _made(self, job: PackJob) -> Part | None:
        """The job's result, unless its files have gone: the cache may be emptied at any time."""
        part = self._done.get(job)
        return part if part and self.folder.holds(part.files) else None

    def _make(self, job: PackJob) -> None:
        try:
            if job.part in GAMES:
                self._done[job] = game_part(job.part, self.folder)
            else:
                self._done[job] = PARTS[job.part](load_installed(job.listing.name), self.folder)
        except (AnadromeError, OSError, MemoryError) as error:
            part = f"The {job.part} of {job.listing.name.upper()}"
            subject = job.part.title() if job.part in GAMES else part
            missing = f"{subject} could not be prepared: {error}"
            log.warning(missing)
            self._done[job] = Part([], missing)


def _jobs(listings: list[Listing]) -> list[PackJob]:
    manifests = {listing: store.readable_manifest(listing.name) for listing in listings}
    jobs = [PackJob(listing, manifests[listing], part) for part in PARTS for listing in listings]
    jobs += [
        PackJob(each, None, game) for each in listings if each.name == BUILT_IN for game in GAMES
    ]
    return sorted(jobs, key=_slowness)


def _slowness(job: PackJob) -> int:
    """Definitions take seconds. Values take minutes, except for ENABLE's, which ship."""
    if job.part == "values" and job.listing.name != BUILT_IN:
        return 2
    return job.part == "definitions"


def _catalogue_row(
    listing: Listing, files: Mapping[PackJob, list[FileName] | None]
) -> dict[str, Any]:
    own = {job.part: files[job] for job in files if job.listing == listing and job.part in PARTS}
    row = {"name": listing.name, "digest": listing.digest, "words": listing.words, **own}
    language = load_installed(listing.name).language
    return row if language is ENGLISH else {**row, "language": language.code}


def _usual_credits() -> list[str]:
    scowl = f"Grades use the word sizes of SCOWL.\n\n{familiarity.NOTICE.read_text('utf-8')}"
    return [*CREDITS.read_text("utf-8").splitlines(), scowl]
