"""The app's pages and its data."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles


def prepare() -> None:
    """Builds what the first page needs, before the server starts."""


def mount(app: FastAPI) -> None:
    app.mount("/", StaticFiles(directory=Path(__file__).parents[1] / "site" / "app", html=True))
