"""`anadrome hangman crack`, which takes the original cracker's flags."""

import sys
import time
from contextlib import closing
from dataclasses import dataclass, field
from typing import Annotated, Any

from typer import Option
from typer.core import TyperCommand

from anadrome.cli.options import JsonOption, LexiconOption
from anadrome.cli.output import count, print_json
from anadrome.hangman import Guesser, Playthrough, Puzzle, Strategy

StrategyOption = Annotated[Strategy, Option("--strategy", help="How to choose a letter.")]

_SWITCHES = {"-forever", "--forever", "-quiet", "--quiet"}
_SHOWN = 8  # candidates in a turn's line


class GoFlags(TyperCommand):
    """Also reads `-quiet=true` and `-forever=false`, as a Go program does."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        plain = []
        for argument in args:
            name, _, value = argument.partition("=")
            if name in _SWITCHES and value.lower() in ("1", "t", "true"):
                plain.append(name)
            elif name not in _SWITCHES or value.lower() not in ("0", "f", "false"):
                plain.append(argument)
        return super().parse_args(ctx, plain)


@dataclass
class _Tally:
    games: int = 0
    lost: int = 0
    worst_misses: int = 0
    started: float = field(default_factory=time.perf_counter)

    def add(self, game: Playthrough) -> None:
        self.games += 1
        self.lost += not game.won
        self.worst_misses = max(self.worst_misses, game.misses)

    def report(self) -> dict[str, float]:
        return {
            "games": self.games,
            "won": self.games - self.lost,
            "lost": self.lost,
            "worst_misses": self.worst_misses,
            "seconds": time.perf_counter() - self.started,
        }

    def __str__(self) -> str:
        line = "{won:,} won and {lost:,} lost in {seconds:.1f} s".format_map(self.report())
        worst = count(self.worst_misses, "miss", "misses")
        return f"{count(self.games, 'game')}: {line}, with {worst} at worst."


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
    strategy: StrategyOption = Strategy.PLANNED,
    timeout: Annotated[
        float,
        Option(min=0.001, max=3600, metavar="SECONDS", help="How long to wait for an answer."),
    ] = 10,
    lexicon: LexiconOption = "enable",
    as_json: JsonOption = False,
) -> None:
    """Play a Hangman server over its WebSocket."""
    from anadrome.server.hangman_cracking import cracked_games  # loads the socket library

    tally, results = _Tally(), []
    played = cracked_games(
        url,
        words=words,
        lexicon=lexicon,
        strategy=strategy,
        patience=timeout,
        reconnect=forever,
        on_turn=None if quiet or as_json else _show_turn,
    )
    try:
        with closing(played):
            for game in played:
                tally.add(game)
                if as_json:
                    results.append(described(game))
                else:
                    _show_result(game, quiet)
                if tally.games == (games or (None if forever else 1)):
                    break
    except KeyboardInterrupt:
        if not forever:
            raise
    finally:
        if as_json and (results or forever):
            print_json({**tally.report(), "results": results})
        elif forever or tally.games > 1:
            print(tally, file=sys.stderr)


def described(game: Playthrough) -> dict[str, object]:
    return {"word": game.word, "won": game.won, "misses": game.misses, "guesses": game.guesses}


def _show_result(game: Playthrough, quiet: bool) -> None:
    print(
        f"{'Win' if game.won else 'Loss'}: {game.word}", end="\n" if quiet else "\n\n", flush=True
    )


def _show_turn(guesser: Guesser, puzzle: Puzzle, letter: str) -> None:
    words = guesser.candidates(puzzle)
    some = " ".join(words[:_SHOWN]) + (" …" if len(words) > _SHOWN else "")
    left = f"{count(len(words), 'candidate')}: {some}" if words else "no listed word fits"
    print(f"{puzzle.pattern}  {count(puzzle.lives, 'life', 'lives'):>8}  guess {letter}  {left}")
