"""`anadrome hangman crack`, which takes the original cracker's flags."""

import sys
from contextlib import closing
from typing import Annotated, Any

from typer import Option
from typer.core import TyperCommand

from anadrome import hangman
from anadrome.cli import hangman_views as views
from anadrome.cli.hangman_options import StrategyOption
from anadrome.cli.options import IdleJobsOption, JsonOption, LexiconOption
from anadrome.cli.output import print_json
from anadrome.hangman.cracker import TIMEOUT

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
    lexicon: LexiconOption = "enable",
    jobs: IdleJobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play a Hangman server over its WebSocket."""
    played = hangman.crack(
        url,
        secrets=words,
        lexicon=lexicon,
        strategy=strategy,
        timeout=timeout,
        reconnect=forever,
        on_turn=None if quiet or as_json else views.show_turn,
    )
    summary, results = views.Summary(), []
    try:
        with closing(played):
            for game in played:
                summary.add(game)
                if as_json:
                    results.append(views.game_json(game))
                else:
                    views.show_result(game, spaced=not quiet)
                if summary.games == (games or (None if forever else 1)):
                    break
    except KeyboardInterrupt:
        if not forever:
            raise
    finally:
        if as_json and (results or forever):
            print_json({**summary.as_json(), "results": results})
        elif forever or summary.games > 1:
            print(summary, file=sys.stderr)
