"""A strategy as a tree in HTML. Each branch is a `details` element, so it opens with no script."""

from collections.abc import Sequence
from math import fsum
from statistics import fmean

from anadrome.guessing.game import Game, Line, Reply
from anadrome.lexicon.words import Word
from anadrome.runtime.markup import Html, tag


def tiles(guess: Word, reply: Reply) -> Html:
    """A turn as coloured tiles, if its reply is Wordle's colours, or else as text."""
    if len(colours := str(reply)) != len(guess) or not set(colours) <= set("GYB"):
        return tag("span", guess, " ", tag("b", reply))
    letters = (
        tag("b", letter, class_=colour) for letter, colour in zip(guess, colours, strict=True)
    )
    return tag("span", *letters, class_="tiles", role="img", aria_label=f"{guess} {reply}")


def branches(game: Game, lines: Sequence[Line], turn: int = 0, opens: bool = True) -> list[Html]:
    """A branch for each reply to the guess that these lines all make at `turn`, largest first."""
    parts: dict[Reply | None, list[Line]] = {}  # None is a win
    for line in lines:
        reply = game.reply(line[turn], line[-1]) if line[turn + 1 :] else None
        parts.setdefault(reply, []).append(line)
    ordered = sorted(parts.values(), key=lambda part: (len(part[0]) > turn + 1, len(part)))
    return [_branch(game, part, turn, opens) for part in reversed(ordered)]


def _branch(game: Game, lines: Sequence[Line], turn: int, opens: bool) -> Html:
    first = lines[0]
    played = tiles(first[turn], game.reply(first[turn], first[-1]))
    if len(lines) == 1 and len(first) <= turn + 2:
        last = (" → ", tag("b", first[-1])) if first[turn + 1 :] else ()
        return tag("div", played, *last, " ", tag("small", f"found in {len(first)}"), class_="leaf")
    weights = [game.weights[line[-1]] for line in lines] if game.weights else []
    mean = fmean(map(len, lines), weights if fsum(weights) else None)
    figures = tag("small", f"{len(lines):,} secret{'s' * (len(lines) > 1)}, mean {mean:.2f}")
    row = played, " → ", tag("b", first[turn + 1]), " ", figures
    if not opens:
        return tag("div", *row, class_="leaf")
    return tag("details", tag("summary", *row), tag("div", *branches(game, lines, turn + 1)))
