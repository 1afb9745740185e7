"""Errors as responses. Each has the same body: `{"detail": "the cause, and the remedy"}`."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from anadrome.runtime.errors import AnadromeError, InputError, excerpt
from anadrome.server.bodies import ResponseBody


class Problem(ResponseBody):
    detail: str
    """The cause and the remedy, fit to show to a person. Its wording may change."""


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "The request was refused, for the cause given."},
    503: {"model": Problem, "description": "Data that the request needs could not be had."},
}

# Pydantic's own messages for these two errors name no remedy.
_PLAINER = {
    "extra_forbidden": "No such field. /openapi.json says what goes in the body and in the query.",
    "model_attributes_type": 'Give an object: {"guess": "crane", "reply": "BYBBG"} is a turn.',
}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # A lone surrogate can arrive in JSON, but cannot leave as UTF-8.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


def report_problems(app: FastAPI) -> None:
    app.exception_handler(AnadromeError)(_our_error)
    app.exception_handler(RequestValidationError)(_invalid_request)
    app.exception_handler(HTTPException)(_http_error)
    app.exception_handler(OSError)(_out_of_resources)
    app.exception_handler(MemoryError)(_out_of_resources)
    app.exception_handler(Exception)(_unexpected_error)


async def _our_error(request: Request, error: AnadromeError) -> Response:
    status = 400 if isinstance(error, InputError) else 503
    return problem(status, request.app.state.reword(str(error)))


async def _invalid_request(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return problem(422, f"The body is not valid JSON: {first['ctx']['error']}.")
    if first["loc"] == ("body",):
        return problem(422, "Send a JSON object as the body, with Content-Type: application/json.")
    cause = _PLAINER.get(first["type"], first["msg"])
    return problem(422, f"{'.'.join(map(str, first['loc']))}: {cause}")


async def _http_error(request: Request, error: HTTPException) -> Response:
    path = excerpt(request.scope["path"], 80)
    details = {
        "Not Found": f"Nothing is at {path}. /openapi.json lists the routes.",
        "Method Not Allowed": f"{path} takes no {request.method}. /openapi.json lists the routes.",
    }
    return problem(error.status_code, details.get(error.detail, error.detail), error.headers)


async def _out_of_resources(request: Request, error: OSError | MemoryError) -> Response:
    cause = "Out of memory" if isinstance(error, MemoryError) else error.strerror or error
    return problem(503, f"The server's machine failed: {cause}. Put that right, and try again.")


async def _unexpected_error(request: Request, error: Exception) -> Response:
    return problem(500, "This is a fault in Anadrome. The server's output has the details.")
