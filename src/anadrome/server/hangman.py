"""The Hangman routes."""

from pathlib import Path

from fastapi import APIRouter


def routes(words_file: Path | None) -> APIRouter:
    return APIRouter()
