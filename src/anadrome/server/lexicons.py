"""The routes that list and install lexicons."""

from typing import Literal

from fastapi import APIRouter, Depends, Request

from anadrome.lexicon import catalog
from anadrome.server.bodies import ResponseBody
from anadrome.server.guards import is_owner, owner_only

router = APIRouter(prefix="/api", tags=["words"])

Offered = Literal["nwl", "csw"]


class LexiconListing(ResponseBody):
    name: str
    title: str
    words: int
    installed: bool
    notice: str | None
    """Who owns the words. Show it before installing."""
    digest: str | None


class LexiconListings(ResponseBody):
    lexicons: list[LexiconListing]
    can_install: bool
    """Whether this client may install one."""


class LexiconInstallation(ResponseBody):
    state: Literal["absent", "running", "installed", "failed"]
    step: str
    fraction: float
    detail: str | None
    """Why it failed."""


@router.get("/lexicons")
def list_lexicons(request: Request) -> LexiconListings:
    """ENABLE, NWL and CSW whether or not they are installed, and then the user's own lexicons."""
    listings = [LexiconListing(**vars(each)) for each in catalog.list_lexicons()]
    return LexiconListings(lexicons=listings, can_install=is_owner(request))


@router.post("/lexicons/{name}/install", status_code=202, dependencies=[Depends(owner_only)])
def install_lexicon(name: Offered, request: Request) -> LexiconInstallation:
    """Starts an install, unless the lexicon is here or on its way. For the server's own machine."""
    return LexiconInstallation(**request.app.state.installer.start(name)._asdict())


@router.get("/lexicons/{name}/install")
def installation(name: Offered, request: Request) -> LexiconInstallation:
    """How far an install has come."""
    status = request.app.state.installer.status(name)
    detail = status.detail and request.app.state.reword(status.detail)
    return LexiconInstallation(**status._replace(detail=detail)._asdict())
