"""The web application, assembled from one router for each subject."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from fastapi import FastAPI
from fastapi.routing import APIRoute

from anadrome import __version__
from anadrome.boggle.room import BoggleRoom
from anadrome.guessing import ConflictError
from anadrome.hangman.friend import FriendRoom
from anadrome.rooms.lobby import RoomMaker
from anadrome.server import boggle, guessing, hangman, lexicons, pages, rooms, words
from anadrome.server.bodies import ResponseBody
from anadrome.server.guards import Guards
from anadrome.server.problems import PROBLEMS, report_problems
from anadrome.server.queues import WorkQueue

_DESCRIPTION = """\
Solvers and hints for Boggle, Wordle, Jotto and Hangman, and a word finder.

A body is one JSON object of at most 64 KB. Words are read in either case, and sent in capitals.
The game routes keep no state. A later release may add routes, optional inputs and response fields.

Hangman is also played over a WebSocket at `/ws`, which this document does not describe.
"""


class About(ResponseBody):
    name: Literal["anadrome"]
    version: str
    """The release, like 0.1.0."""


def create_app(
    hangman_words: Path | None = None,
    *,
    language: str | None = None,
    installs: bool = False,
    reword: Callable[[str], str] = str,
    phone_address: str | None = None,
) -> FastAPI:
    """The app, the API and the sockets, as one ASGI application.

    `language` is that of `hangman_words`. Without `installs`, no client may install a lexicon.
    The library's messages pass through `reword` on their way to a client. A room's link has
    `phone_address` in place of localhost.
    """
    app = FastAPI(
        title="Anadrome",
        version=__version__,
        description=_DESCRIPTION,
        generate_unique_id_function=_operation_id,
        docs_url=None,  # the stock pages load scripts from another origin
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.reword = reword
    app.state.installs, app.state.installer = installs, lexicons.Installer()
    app.state.searches, app.state.lookups = WorkQueue(), WorkQueue()
    app.add_middleware(Guards)
    report_problems(app)
    app.exception_handler(ConflictError)(guessing.report_conflict)
    app.get("/api/about", tags=["server"])(about)
    dealer = hangman.dealer_of(hangman_words, language)
    room_makers: dict[str, RoomMaker] = {
        BoggleRoom.game: BoggleRoom,
        FriendRoom.game: lambda options: hangman.friend_room(options, dealer()),
    }
    for router in (
        boggle.router,
        guessing.router,
        words.router,
        lexicons.router,
        hangman.routes(dealer),
        rooms.routes(room_makers, phone_address),
    ):
        app.include_router(router, responses=PROBLEMS)
    pages.mount(app)
    return app


async def about() -> About:
    """Tells a client that this server is Anadrome, and which version."""
    return About(name="anadrome", version=__version__)


def _operation_id(route: APIRoute) -> str:
    """Like `wordle_hint`. Generated clients name their methods after it, so it is public."""
    return "_".join([*map(str, route.tags), route.name])
