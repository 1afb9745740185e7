"""Installing a lexicon on a thread, for a page that polls to see how far it has come."""

import threading
from dataclasses import dataclass
from typing import Literal

from anadrome.lexicon import sources, store
from anadrome.runtime.errors import AnadromeError
from anadrome.runtime.progress import log
from anadrome.study.installing import get_lexicon, offer_named


@dataclass(frozen=True)
class Installation:
    state: Literal["absent", "running", "installed", "failed"]
    step: str = ""
    fraction: float = 0.0
    detail: str | None = None
    """Why it failed."""


class Installer:
    """Runs at most one install of each lexicon on offer."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: dict[str, Installation] = {}

    def status(self, name: str) -> Installation:
        latest = self._latest.get(name, Installation("absent"))
        if latest.state == "running" and sources.is_fetched(offer_named(name).source):
            return Installation("running", "Storing the words", 0.7)
        is_done = latest.state != "running" and store.readable_manifest(name) is not None
        return Installation("installed", fraction=1.0) if is_done else latest

    def start(self, name: str) -> Installation:
        """Starts an install, unless the lexicon is here or on its way."""
        title = offer_named(name).source.title
        with self._lock:
            if (status := self.status(name)).state in ("absent", "failed"):
                status = self._latest[name] = Installation("running", f"Downloading {title}")
                # The server need not wait for it to stop: a killed install changes nothing.
                threading.Thread(target=self._install, args=[name], daemon=True).start()
        return status

    def _install(self, name: str) -> None:
        try:
            get_lexicon(name)
        except Exception as error:  # whatever it was, the page must not poll for ever
            if not isinstance(error, AnadromeError | OSError):
                log.exception(f"Installing {name} failed.")
            self._latest[name] = Installation("failed", detail=str(error) or repr(error))
        else:
            del self._latest[name]
