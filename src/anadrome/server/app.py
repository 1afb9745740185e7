"""The web application, assembled from one router for each subject."""

from pathlib import Path

from fastapi import FastAPI

from anadrome import __version__
from anadrome.server import boggle, guessing, hangman, pages, words
from anadrome.server.guards import Guards
from anadrome.server.problems import PROBLEMS, report_problems
from anadrome.server.searches import Searches


def create_app(hangman_words: Path | None = None) -> FastAPI:
    """The app, the API and the Hangman socket, as one ASGI application."""
    # The stock documentation pages load scripts from another origin, so they are off.
    app = FastAPI(title="Anadrome", version=__version__, docs_url=None, redoc_url=None)
    app.state.searches = Searches()
    app.add_middleware(Guards)
    report_problems(app)

    @app.get("/api/about", tags=["server"])
    def about() -> dict[str, str]:
        """Tells a client that this server is Anadrome, and which version."""
        return {"name": "anadrome", "version": __version__}

    for router in (boggle.router, guessing.router, words.router, hangman.routes(hangman_words)):
        app.include_router(router, responses=PROBLEMS)
    pages.mount(app)  # last, as it takes every other path
    return app
