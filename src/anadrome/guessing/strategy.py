"""A whole strategy: its figures, its file, and its tree in HTML."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from math import fsum
from pathlib import Path
from statistics import fmean
from types import MappingProxyType

from anadrome.guessing.game import Game, Line, Reply, Turn
from anadrome.guessing.notation import TurnSource, parse_turns
from anadrome.guessing.position import Position
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, InputError, LimitError, count
from anadrome.runtime.files import write_file
from anadrome.runtime.markup import Html, display, page, table, tag, tiles

_BRANCHES_SHOWN = 5  # in a notebook
_DEEPEST_DRAWN = 100


class Strategy:
    """What to guess at every turn, for every answer. `plan`, `evaluate` and `verify` make one.

    Attributes:
        game: The game whose answers it finds.
        opener: The first guess.
        proven: Whether an exhaustive search found no smaller total, or no smaller weighted mean.
    """

    def __init__(self, game: Game, lines: Iterable[Line], *, proven: bool) -> None:
        self.game = game
        self._lines = {line[-1]: line for line in sorted(lines, key=lambda line: line[-1])}
        self.proven = proven
        self.opener = next((line[0] for line in self._lines.values()), "")
        self._games = [(secret, len(line)) for secret, line in self._lines.items()]

    @property
    def lines(self) -> Mapping[Word, Line]:
        """For each secret, in alphabetical order, the guesses that end in it."""
        return MappingProxyType(self._lines)

    @property
    def total(self) -> int:
        """The guesses taken over all the answers."""
        return sum(length for _, length in self._games)

    @property
    def mean(self) -> float:
        """The guesses that a game takes on average."""
        return self.total / len(self._games)

    @property
    def weighted_mean(self) -> float | None:
        """The mean when each secret counts by its weight, or None if the game has no weights."""
        return weighted_mean(self.game, dict(self._games))

    @property
    def worst(self) -> int:
        """The guesses that the longest game takes."""
        return max(length for _, length in self._games)

    @property
    def distribution(self) -> dict[int, int]:
        """For each number of guesses from 1 to the worst, how many games take it."""
        games = Counter(length for _, length in self._games)
        return {guesses: games[guesses] for guesses in range(1, self.worst + 1)}

    @property
    def lost(self) -> int:
        """How many games go over the limit. Only `evaluate` gives a strategy with any."""
        limit = self.game.limit
        return sum(length > limit for _, length in self._games) if limit else 0

    def guess(self, turns: Iterable[TurnSource] | Position = ()) -> Word:
        """The guess after these turns. Raises `IllegalError` if the strategy never plays them.

        It also takes a position, so `strategy.guess` is a player.
        """
        played = turns.turns if isinstance(turns, Position) else parse_turns(self.game, turns)
        if played not in self._guesses:
            raise IllegalError(f"The strategy has no guess at {Position(self.game, played)}.")
        return self._guesses[played]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that `verify` reads, whole or not at all: a line for each secret."""
        write_file(path, "".join(",".join(line) + "\n" for line in self._lines.values()).encode())

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Writes one self-contained HTML page: a tree that opens reply by reply.

        Raises `LimitError` if a game takes over 100 guesses, as browsers cannot nest much deeper.
        """
        check_page_name(path)
        if self.worst > _DEEPEST_DRAWN:
            raise LimitError(f"A game of over {_DEEPEST_DRAWN} guesses is too long to draw.")
        by_weight = ", by weight" if self.game.weights else ""
        legend = f"Open a reply to see what follows. Means are of whole games{by_weight}."
        tree = _branches(self.game, self._lines.values(), 0, opens=True)
        title = f"{self.game.name} from {self.opener}"
        write_file(path, page(title, self._summary(), tag("p", legend), *tree).encode())

    def _repr_html_(self) -> str:
        """The figures and the first replies. A notebook stores all that it shows, so no more."""
        tree = _branches(self.game, self._lines.values(), 0, opens=False)
        rest = len(tree) - _BRANCHES_SHOWN
        more = (
            tag("p", f"And {rest:,} more replies. draw() has the whole tree.") if rest > 0 else ""
        )
        return display(self._summary(), *tree[:_BRANCHES_SHOWN], more)

    def _summary(self) -> Html:
        rows = [(tag("b", name), figure) for name, figure in self._figures().items()]
        return table((), rows)

    def _figures(self) -> dict[str, str]:
        games = ", ".join(f"{games:,} in {n}" for n, games in self.distribution.items() if games)
        figures = {"Opener": self.opener, "Games": f"{len(self._games):,}: {games}"}
        figures |= {"Guesses": f"{self.total:,}", "Mean": f"{self.mean:.4f}"}
        return figures | ({"By weight": f"{mean:.4f}"} if (mean := self.weighted_mean) else {})

    def __repr__(self) -> str:
        return f"<Strategy from {self.opener}: {self.total:,} guesses, at worst {self.worst}>"

    @cached_property
    def _guesses(self) -> dict[tuple[Turn, ...], Word]:
        guesses: dict[tuple[Turn, ...], Word] = {}
        for secret, line in self._lines.items():
            turns = tuple(Turn(guess, self.game.reply(guess, secret)) for guess in line)
            guesses |= {turns[:at]: guess for at, guess in enumerate(line)}
        return guesses


def check_page_name(path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"A strategy is drawn as a web page. End {path} in .html.")


def weighted_mean(game: Game, lengths: Mapping[Word, int]) -> float | None:
    """The weighted mean of the guesses that each secret takes, if the game has weights."""
    if game.weights is None:
        return None
    chances = Position(game)._with(sorted(lengths)).chances
    return fsum(chance * lengths[secret] for secret, chance in chances.items())


def _branches(game: Game, lines: Collection[Line], turn: int, opens: bool) -> list[Html]:
    """A branch for each reply to the guess that these lines all make at `turn`, largest first."""
    parts: dict[Reply | None, list[Line]] = {}  # None is a win
    for line in lines:
        reply = game.reply(line[turn], line[-1]) if line[turn + 1 :] else None
        parts.setdefault(reply, []).append(line)
    ordered = sorted(parts.values(), key=lambda part: (len(part[0]) > turn + 1, len(part)))
    return [_branch(game, part, turn, opens) for part in reversed(ordered)]


def _branch(game: Game, lines: Sequence[Line], turn: int, opens: bool) -> Html:
    """A `details` element, which opens with no script, or else a plain row."""
    first = lines[0]
    played = tiles(first[turn], game.reply(first[turn], first[-1]))
    if len(lines) == 1 and len(first) <= turn + 2:
        last = (" → ", tag("b", first[-1])) if first[turn + 1 :] else ()
        return tag("div", played, *last, " ", tag("small", f"found in {len(first)}"), class_="leaf")
    weights = [game.weights[line[-1]] for line in lines] if game.weights else []
    mean = fmean(map(len, lines), weights if fsum(weights) else None)
    figures = tag("small", f"{count(len(lines), 'secret')}, mean {mean:.2f}")
    row = played, " → ", tag("b", first[turn + 1]), " ", figures
    if not opens:
        return tag("div", *row, class_="leaf")
    return tag(
        "details", tag("summary", *row), tag("div", *_branches(game, lines, turn + 1, opens))
    )
