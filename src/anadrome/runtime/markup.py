"""HTML for notebooks and for drawn pages. Every string is escaped, unless it is `Html` already."""

from collections.abc import Iterable
from html import escape

_MOST_WORDS = 8  # in a short repr

_STYLE = """
.anadrome { font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums }
.anadrome table { border-collapse: collapse }
.anadrome th, .anadrome td { padding: 3px 16px 3px 0; text-align: left; vertical-align: top }
.anadrome .tiles { display: inline-flex; gap: 2px }
.anadrome .tiles b { width: 22px; line-height: 22px; text-align: center; border-radius: 3px }
.anadrome .G { background: #2e7d32; color: #fff; text-decoration: underline }
.anadrome .Y { background: #f2c94c; color: #000; text-decoration: underline dotted }
.anadrome .B { background: #62666b; color: #fff }
.anadrome summary, .anadrome .leaf { padding: 11px 0; line-height: 22px }
.anadrome summary { cursor: pointer }
.anadrome summary:hover { background: #8882 }
.anadrome .leaf { padding-left: 15px }
.anadrome details > div { margin-left: 4px; padding-left: 10px; border-left: 1px solid #8886 }
.anadrome small { font-size: 13px; opacity: .8; display: inline-block }
"""


class Html(str):
    """Markup that we made."""


def tag(name: str, *children: object, **attributes: str) -> Html:
    """An element. In an attribute's name, `class_` is class and `aria_label` is aria-label."""
    names = (key.strip("_").replace("_", "-") for key in attributes)
    pairs = zip(names, map(escape, attributes.values()), strict=True)
    opening = name + "".join(f' {key}="{value}"' for key, value in pairs)
    inner = "".join(each if isinstance(each, Html) else escape(str(each)) for each in children)
    return Html(f"<{opening}>{inner}</{name}>")


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Html:
    head = tag("tr", *(tag("th", each) for each in headings))
    return tag("table", head, *(tag("tr", *(tag("td", each) for each in row)) for row in rows))


def tiles(guess: str, reply: object) -> Html:
    """A turn as coloured tiles, if its reply is Wordle's colours, or else as text."""
    if len(colours := str(reply)) != len(guess) or not set(colours) <= set("GYB"):
        return tag("span", guess, " ", tag("b", reply))
    letters = (
        tag("b", letter, class_=colour) for letter, colour in zip(guess, colours, strict=True)
    )
    return tag("span", *letters, class_="tiles", role="img", aria_label=f"{guess} {reply}")


def display(*children: object) -> str:
    """What a `_repr_html_` gives. Its styles touch nothing else in a notebook."""
    return f"<style>{_STYLE}</style>{tag('div', *children, class_='anadrome')}"


def page(title: str, *children: object) -> str:
    """A whole document, which has no script and loads nothing."""
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta name="color-scheme" content="light dark">{tag("title", title)}'
        "<style>main { max-width: 44rem; margin: auto } h1 { font-size: 20px }</style>"
        f"<main>{display(tag('h1', title), *children)}</main></html>\n"
    )


def some_of(words: Iterable[str], most: int = _MOST_WORDS) -> str:
    """The first few words, and how many more there are."""
    every = list(words)
    return " ".join(every[:most]) + (f" and {len(every) - most:,} more" if every[most:] else "")
