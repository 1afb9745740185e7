"""The app's pages and its data."""

from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route, request_response
from starlette.types import Scope

from anadrome.site.built_app import app_folder
from anadrome.site.pack import Pack
from anadrome.site.pack_folder import FORMAT

_FOR_GOOD = "public, max-age=31536000, immutable"

# Python takes these from the Windows registry, where other programs change them. A browser runs no
# script that comes as text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def prepare(app: FastAPI) -> None:
    """Packs what the first board needs, and leaves the rest to be packed while we serve."""
    app.state.pack.make_first()
    app.state.pack.make_in_background()


def mount(app: FastAPI) -> None:
    pack = app.state.pack = Pack()

    def catalogue(_: Request) -> Response:
        listed = pack.catalogue()
        listed["missing"] = [*map(app.state.reword, listed["missing"])]
        if listed["preparing"]:  # as after a lexicon is installed
            pack.make_in_background()
        return JSONResponse(listed, headers={"Cache-Control": "no-cache"})

    # The first board waits for the catalogue, which zips to under half its size.
    zipped = GZipMiddleware(request_response(catalogue), compresslevel=6)
    app.router.routes.append(Route(f"/data/{FORMAT}/catalogue.json", zipped, methods=["GET"]))
    app.mount(f"/data/{FORMAT}", _Files(directory=pack.folder.path))
    # Not a mount at "/", which would also take a route's wrong methods and answer 404.
    app.router.default = GZipMiddleware(_Files(directory=app_folder(), html=True), compresslevel=6)


class _Files(StaticFiles):
    """Lets a browser keep a file that is named by its hash, and makes it ask about any other."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if Path(path).parts[:1] == ("api",):  # no such route, whatever the method
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        is_hashed = path.endswith(".bin") or Path(path).parent.name == "assets"
        response.headers["Cache-Control"] = _FOR_GOOD if is_hashed else "no-cache"
        if isinstance(response, FileResponse) and (kind := _TYPES.get(Path(response.path).suffix)):
            response.headers["Content-Type"] = kind
        return response
