"""A player's own small lexicon, added to the real server's pack for one page."""

import gzip
import json

from anadrome.lexicon.language import ENGLISH
from anadrome.site.graph import graph_numbers
from anadrome.site.parts import planes

WORDS = ["LOOW", "WOOL", "WOOLS"]
DIGEST = "c1ab" * 16
MARKUP = "<img src=x onerror=alert(1)> <b>fleece</b>"


def install_club(page, name="club"):
    """Every word of it is defined by MARKUP, and has grade D."""
    senses = json.dumps([[MARKUP, "noun", "word list", None, None]])
    files = {
        "club-graph": planes(graph_numbers(WORDS, ENGLISH)),
        "club-values": planes([0] * 2 * len(WORDS)),
        "club-lines": f"{MARKUP}\n".encode() * len(WORDS),
        "club-senses": f"{senses}\n".encode() * len(WORDS),
    }
    parts = {
        "graph": ["club-graph"],
        "values": ["club-values"] * 6,
        "definitions": ["club-lines", "club-senses"],
    }

    def list_it(route):
        catalogue = route.fetch().json()
        catalogue["lexicons"].append({"name": name, "digest": DIGEST, "words": len(WORDS), **parts})
        route.fulfill(json=catalogue)

    def serve_it(route):
        route.fulfill(body=gzip.compress(files[route.request.url.rsplit("/", 1)[1]]))

    page.route("**/catalogue.json", list_it)
    page.route("**/club-*", serve_it)
