"""What keeps a server on a player's own machine safe from other pages and other machines."""

from ipaddress import ip_address

from fastapi import HTTPException, Request, WebSocket
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from anadrome.server.problems import problem
from anadrome.site.built_app import CONTENT_POLICY

LARGEST_BODY = 64 * 1024

_TOO_LARGE = f"The request body is over the limit of {LARGEST_BODY // 1024} KB."
_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guards:
    """Caps each request's body, and adds the security headers to each response."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received = 0

        async def receive_capped() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_BODY:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = problem(413, _TOO_LARGE) if _declared_size(scope) > LARGEST_BODY else self.app
        return await app(scope, receive_capped, send_guarded)


def is_owner(request: Request) -> bool:
    """Whether a request may change this machine: it comes from here, and from no other site.

    The Host check stops DNS rebinding, where a stranger's name resolves to this machine. A proxy
    on this machine looks like a local client, which is why `serve` has installs off by default.
    """
    ours = f"{request.url.scheme}://{request.headers.get('host')}"
    return (
        request.app.state.installs
        and request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(request.headers.get("host", "").rsplit(":", 1)[0].strip("[]"))
        and request.headers.get("origin", ours) == ours
        and request.headers.get("sec-fetch-site", "none") in ("same-origin", "none")
    )


def owner_only(request: Request) -> None:
    """A dependency for every route that changes the machine."""
    if not request.app.state.installs:
        raise HTTPException(403, "Installs are turned off on this server. Ask its owner.")
    if not is_owner(request):
        raise HTTPException(403, "Only the app on the server's own machine may do this.")


def is_from_another_site(socket: WebSocket) -> bool:
    """A browser lets any page open a socket, and sends its origin. Other clients send none."""
    origin = socket.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != socket.headers.get("host")


def _declared_size(scope: Scope) -> float:
    """A float, as `int` refuses thousands of digits. A chunked body declares nothing."""
    length = Headers(scope=scope).get("content-length", "")
    return float(length) if length.isdecimal() else 0


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
