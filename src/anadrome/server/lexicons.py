"""The routes that list and install lexicons."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter, Depends, Request

from anadrome.lexicon import catalog
from anadrome.server.bodies import ResponseBody
from anadrome.server.guards import is_owner, owner_only
from anadrome.study.background import Installation

router = APIRouter(prefix="/api", tags=["words"])

Offered = Literal[*catalog.OFFERS]  # type: ignore[valid-type]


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
