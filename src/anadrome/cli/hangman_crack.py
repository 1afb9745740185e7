"""`anadrome hangman crack`, which takes the original cracker's flags."""

import sys
import time
from contextlib import closing
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from typer import Option
from typer.core import TyperCommand

from anadrome import hangman
from anadrome.cli.hangman_options import StrategyOption
from anadrome.cli.hangman_views import first_few, game_json
from anadrome.cli.options import (
    JsonOption,
    LanguageOption,
    LexiconOption,
    SecretsOption,
)
from anadrome.cli.output import count, print_json
from anadrome.hangman import Playthrough, Puzzle
from anadrome.hangman.cracker import TIMEOUT

_MOST_WORDS = 8  # candidates in the line for one guess
_SWITCHES = {"-forever", "--forever", "-quiet", "--quiet"}


class GoFlags(TyperCommand):
    """Also reads `-help`, `-quiet=true` and `-forever=false`, as a Go program does."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        plain = []
        for argument in args:
            name, _, value = argument.partition("=")
            if name in _SWITCHES and value.lower() in ("1", "t", "true"):
                plain.append(name)
            elif name not in _SWITCHES or value.lower() not in ("0", "f", "false"):
                plain.append("--help" if argument == "-help" else argument)
        return super().parse_args(ctx, plain)


def crack(
    url: Annotated[
        str, Option("-url", "--url", metavar="URL", help="The game server's socket.")
    ] = "ws://localhost:5522/ws",
    words: Annotated[
        str | None,
        Option(
            "-wordsurl",
            "--wordsurl",
            metavar="URL|FILE",
            help="The server's secrets. [default: its own list, the original's, the lexicon]",
        ),
    ] = None,
    forever: Annotated[
        bool, Option("-forever", "--forever", help="Play and reconnect until Ctrl-C.")
    ] = False,
    quiet: Annotated[bool, Option("-quiet", "--quiet", help="Print only each result.")] = False,
    games: Annotated[
        int | None,
        Option("-games", "--games", min=1, metavar="N", help="Stop after N games."),
    ] = None,
    strategy: StrategyOption = "planned",
    timeout: Annotated[
        float, Option(metavar="SECONDS", help="How long to wait for an answer.")
    ] = TIMEOUT,
    likely: SecretsOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play a Hangman server over its WebSocket."""
    played = hangman.crack(
        url,
        secrets=words,
        lexicon=lexicon,
        strategy=strategy,
        likely=likely,
        language=language,
        timeout=timeout,
        reconnect=forever,
        on_turn=None if quiet or as_json else _show_turn,
    )
    summary, results, started = _Summary(), [], time.perf_counter()
    try:
        with closing(played):
            for game in played:
                summary.add(game)
                if as_json:
                    results.append(game_json(game))
                else:
                    _show_result(game, spaced=not quiet)
                if summary.games == (games or (None if forever else 1)):
                    break
    except KeyboardInterrupt:
        if not forever:
            raise
    finally:
        summary.seconds = time.perf_counter() - started
        if as_json and (results or forever):
            print_json({**asdict(summary), "results": results})
        elif forever or summary.games > 1:
            print(summary, file=sys.stderr)


def _show_turn(puzzle: Puzzle, letter: str, candidates: list[str]) -> None:
    some = first_few(candidates, _MOST_WORDS)
    left = f"{count(len(candidates), 'candidate')}: {some}" if candidates else "no listed word fits"
    print(f"{puzzle.pattern}  {count(puzzle.lives, 'life', 'lives'):>8}  guess {letter}  {left}")


def _show_result(game: Playthrough, *, spaced: bool) -> None:
    ending = "\n\n" if spaced else "\n"
    print(f"{'Win' if game.won else 'Loss'}: {game.word}", end=ending, flush=True)


@dataclass
class _Summary:
    """Totals for the cracker's last line. It stores no games, since a run may be endless."""

    games: int = 0
    won: int = 0
    lost: int = 0
    worst_misses: int = 0
    seconds: float = 0.0

    def add(self, game: Playthrough) -> None:
        self.games += 1
        self.won += game.won
        self.lost += not game.won
        self.worst_misses = max(self.worst_misses, game.misses)

    def __str__(self) -> str:
        line = f"{self.won:,} won and {self.lost:,} lost in {self.seconds:.1f} s"
        worst = count(self.worst_misses, "miss", "misses")
        return f"{count(self.games, 'game')}: {line}, with {worst} at worst."
