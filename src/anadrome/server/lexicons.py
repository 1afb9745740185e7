"""The routes that list and install lexicons. An install runs on a thread, and the page polls it."""

import threading
from dataclasses import dataclass, replace
from typing import Literal

from fastapi import APIRouter, Depends, Request

from anadrome.lexicon import catalog, sources, store
from anadrome.runtime.errors import AnadromeError
from anadrome.runtime.progress import log
from anadrome.server.bodies import ResponseBody
from anadrome.server.guards import is_owner, owner_only
from anadrome.study.installing import get_lexicon, offer_named

router = APIRouter(prefix="/api", tags=["words"])

Offered = Literal[*catalog.OFFERS]  # type: ignore[valid-type]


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


class LexiconListings(ResponseBody):
    lexicons: list[catalog.Listing]
    can_install: bool
    """Whether this client may install one."""


@router.get("/lexicons")
def list_lexicons(request: Request) -> LexiconListings:
    """The built-in lexicons, those on offer, installed or not, and the user's own."""
    return LexiconListings(lexicons=catalog.list_lexicons(), can_install=is_owner(request))


@router.post("/lexicons/{name}/install", status_code=202, dependencies=[Depends(owner_only)])
def install_lexicon(name: Offered, request: Request) -> Installation:
    """Starts an install, unless the lexicon is here or on its way. For the server's own machine."""
    status: Installation = request.app.state.installer.start(name)
    return status


@router.get("/lexicons/{name}/install")
def installation(name: Offered, request: Request) -> Installation:
    """How far an install has come."""
    status: Installation = request.app.state.installer.status(name)
    return replace(status, detail=status.detail and request.app.state.reword(status.detail))
