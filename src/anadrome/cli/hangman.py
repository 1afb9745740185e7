"""`anadrome hangman`."""

import sys
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer
from typer.core import TyperCommand

from anadrome import hangman
from anadrome.cli import hangman_views as views
from anadrome.cli import options
from anadrome.cli.hangman_play import converse
from anadrome.cli.output import print_json
from anadrome.hangman.cracker import TIMEOUT
from anadrome.hangman.guesser import StrategyName, hint_json
from anadrome.hangman.phrases import is_phrase, language_beside
from anadrome.hangman.puzzle import LIVES
from anadrome.lexicon import load_lexicon
from anadrome.lexicon.catalog import BUILT_IN
from anadrome.lexicon.secrets import uses_likely
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError, excerpt
from anadrome.runtime.files import check_writable

app = Typer(no_args_is_help=True)

LivesOption = Annotated[int, Option("--lives", metavar="N", help="The misses that end a game.")]
StrategyOption = Annotated[
    StrategyName, Option("--strategy", case_sensitive=False, help="How to choose a letter.")
]

_SWITCHES = {"-forever", "--forever", "-quiet", "--quiet"}


@app.command()
def play(
    evil: Annotated[bool, Option("--evil", help="The word changes to dodge you.")] = False,
    lives: LivesOption = LIVES,
    secrets: Annotated[
        Path | None,
        Option(metavar="FILE", help="Words or phrases to draw from. [default: everyday ones]"),
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Repeats a game.")] = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
) -> None:
    """Play a game in the terminal."""
    words = load_lexicon(lexicon, language=None if secrets and lexicon == BUILT_IN else language)
    stated = language or language_beside(words, None)
    dealer = hangman.Dealer(
        secrets or hangman.everyday_secrets(lexicon=words), language=stated, seed=seed
    )
    game = dealer.deal(lives=lives, evil=evil)
    # A file of secrets in another language needs no lexicon, so ENABLE is passed over for it.
    fallback = words if words.language is game.language else None
    converse(game, hangman.Guesser(lexicon=dealer.secrets, fallback=fallback))


@app.command()
def hint(
    pattern: Annotated[list[str], Argument(help="Such as _E__O or ICE/_____. A blank is _ . or ?")],
    missed: Annotated[str, Option(metavar="XYZ", help="The letters that missed.")] = "",
    lives: Annotated[
        int | None, Option(metavar="N", help="The lives left. [default: 10, less the misses]")
    ] = None,
    strategy: StrategyOption = "planned",
    weights: options.Weights = None,
    likely: options.Likely = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    as_json: options.Json = False,
) -> None:
    """Suggest the next letter."""
    if pattern[1:] and pattern[-1].isalpha() and any(len(part) > 1 for part in pattern):
        raise InputError(
            f"Cannot tell what {excerpt(pattern[-1])} is. Put the pattern in quotes, "
            "and give the letters that missed with --missed."
        )
    typed, words = " ".join(pattern), load_lexicon(lexicon, language=language)
    puzzle = hangman.Puzzle(typed, missed=missed, lives=lives, language=words.language)
    likely = uses_likely(likely, weights, lexicon)
    with progress.task("Choosing a letter"):
        guesser = hangman.Guesser(lexicon=words, strategy=strategy, weights=weights, likely=likely)
        found, unlisted = guesser.hint(puzzle), guesser.unlisted(puzzle)
    if as_json:
        print_json(hint_json(puzzle, found, unlisted))
        return
    if " " in typed or is_phrase(puzzle.pattern):
        views.show_reading(puzzle)
    views.show_hint(found, weighted=weights is not None or likely)
    views.show_unlisted(unlisted)


@app.command()
def audit(
    secrets: Annotated[
        Path | None,
        Option(metavar="FILE", help="The words or phrases to play. [default: all it knows]"),
    ] = None,
    lives: LivesOption = LIVES,
    strategy: StrategyOption = "planned",
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write each word and its guesses here.")
    ] = None,
    weights: options.Weights = None,
    likely: options.Likely = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Play every secret, and show the losses by length and the hardest words."""
    if out:
        check_writable(out, secrets, lexicon, weights)
    result = hangman.audit(
        lexicon=lexicon,
        secrets=secrets,
        lives=lives,
        strategy=strategy,
        jobs=jobs,
        weights=weights,
        likely=likely,
        language=language,
    )
    if out:  # saved before printing, because a closed pipe ends the command
        result.save(out)
    if as_json:
        print_json(views.audit_json(result, lives))
    else:
        views.show_audit(result, lives)


class GoFlags(TyperCommand):
    """Also reads `-help`, `-quiet=true` and `-forever=false`, as the original cracker does."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        plain = []
        for argument in args:
            name, _, value = argument.partition("=")
            if name in _SWITCHES and value.lower() in ("1", "t", "true"):
                plain.append(name)
            elif name not in _SWITCHES or value.lower() not in ("0", "f", "false"):
                plain.append("--help" if argument == "-help" else argument)
        return super().parse_args(ctx, plain)


@app.command(cls=GoFlags)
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
    likely: options.Likely = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    as_json: options.Json = False,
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
        on_turn=None if quiet or as_json else views.show_turn,
    )
    summary, results, started = views.Summary(), [], time.perf_counter()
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
        summary.seconds = time.perf_counter() - started
        if as_json and (results or forever):
            print_json({**asdict(summary), "results": results})
        elif forever or summary.games > 1:
            print(summary, file=sys.stderr)
