"""Errors as responses. Each has the same body: `{"detail": "the cause, and the remedy"}`."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from anadrome.runtime.errors import AnadromeError, InputError


class Problem(BaseModel):
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "The request was refused, for the cause given."},
    503: {"model": Problem, "description": "Data that the request needs could not be had."},
}


def problem(status: int, detail: str) -> Response:
    # A lone surrogate can arrive in JSON, but cannot leave as UTF-8.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)


def report_problems(app: FastAPI) -> None:
    @app.exception_handler(AnadromeError)
    def ours(request: Request, error: AnadromeError) -> Response:
        return problem(400 if isinstance(error, InputError) else 503, str(error))

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return problem(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
