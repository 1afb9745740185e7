"""A web server on loopback that can misbehave, and a package index on it."""

import hashlib
import io
import os
import tarfile
import threading
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from anadrome.lexicon import catalog, download
from anadrome.lexicon.sources import Source, checksum_of
from tests.conftest import CACHE


class Host(ThreadingHTTPServer):
    """`pages` maps a path to its bytes, or to a function that is given the request's handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.asked, self.closing = {}, [], threading.Event()

    def publish(self, archive, members, wanted_path):
        """Lists a wheel or a source archive of these files, and returns the `Source` for it."""
        data = wheel(members) if archive.endswith(".whl") else tarball(members)
        wanted = [name for name in members if name.startswith(wanted_path)]
        checksum = checksum_of(sorted((n.split("/")[-1], members[n].encode()) for n in wanted))
        source = Source(
            "the sample", archive, wanted_path, hashlib.sha256(data).hexdigest(), checksum
        )
        link = f'<a href="../../{archive}">{archive}</a>'
        self.pages |= {f"/simple/{source.project}/": link.encode(), f"/{archive}": data}
        return source


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path)
        with suppress(ConnectionError):
            if page is None:
                self.send_error(404)
            elif callable(page):
                page(self)
            else:
                self.reply(page, {"Content-Length": len(page)})

    def reply(self, body, headers, status=200):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(monkeypatch):
    """Yields a `Host`, which is also the package index."""
    with Host() as host:
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"{host.url}/simple")
        monkeypatch.setattr(download, "_PAUSE", 0)
        threading.Thread(target=host.serve_forever, args=[0.01]).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()


@contextmanager
def offering_nwl(monkeypatch, words):
    """Yields a `Host` from which `lexicon get nwl` installs these words."""
    with hosting(monkeypatch) as host:
        source = host.publish("lists-1.tar.gz", {"a/nwl.txt": "\n".join(words)}, "a/nwl.txt")
        source = source._replace(title="NWL 2006")
        offer = catalog.OFFERS["nwl"]._replace(source=source, words=len(words))
        monkeypatch.setitem(catalog.OFFERS, "nwl", offer)
        yield host


def share_cache(home):
    """Gives a home the usual cache, so that it need not prepare definitions again."""
    (CACHE / "home" / "cache").mkdir(parents=True, exist_ok=True)
    home.mkdir(exist_ok=True)
    (home / "cache").symlink_to(CACHE / "home" / "cache")


def wheel(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def tarball(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, text in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()
