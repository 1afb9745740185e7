"""The commands that Wordle and Jotto share."""

from dataclasses import asdict
from inspect import Parameter
from typing import Annotated

import typer

from anadrome import guessing
from anadrome.cli import guessing_views as views
from anadrome.cli import planning
from anadrome.cli.guessing_options import with_game
from anadrome.cli.guessing_play import Guesser, play_command
from anadrome.cli.options import IdleJobsOption, JobsOption, JsonOption
from anadrome.cli.output import print_json
from anadrome.guessing import Game
from anadrome.guessing.hints import USUAL_COUNT
from anadrome.guessing.notation import parse_pair, parse_turns

_TURNS_HELP = (
    "The turns so far. Wordle's colours are G, Y and B, or 2, 1 and 0, or pasted squares, "
    "as in crane:BBYBG. Jotto's reply is a count, as in glass:2."
)


def app_for(rules: type[Game], options: list[Parameter], usual_guesser: Guesser) -> typer.Typer:
    """A game's group of commands. Each takes the `options` that choose the game."""
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

    def reply(
        guess: Annotated[str, typer.Argument(metavar="GUESS")],
        secret: Annotated[str, typer.Argument(metavar="SECRET")],
        jobs: IdleJobsOption = None,
        as_json: JsonOption = False,
    ) -> None:
        """Show what a guess earns. Neither word need be on a list."""
        guess, secret = parse_pair(guess, secret)
        earned = rules.reply(guess, secret)
        if as_json:
            print_json({"guess": guess, "secret": secret, "reply": earned})
        else:
            print(earned)

    play = play_command(usual_guesser)
    for command in (reply, hint, review, play, planning.plan, planning.rank, planning.verify):
        app.command()(with_game(rules, options, command))
    app.command(hidden=True)(with_game(rules, options, planning.tabulate))
    return app


def hint(
    game: Game,
    turns: Annotated[
        list[str] | None, typer.Argument(metavar="[GUESS:REPLY]...", help=_TURNS_HELP)
    ] = None,
    top: Annotated[
        int, typer.Option("--top", min=1, max=100, metavar="N", help="Guesses to show.")
    ] = USUAL_COUNT,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what is left, and the best next guesses."""
    played = parse_turns(game, " ".join(turns or []))
    advice = guessing.hint(game, played, count=top, jobs=jobs)
    views.note_unlisted(game, [turn.guess for turn in played])
    if as_json:
        print_json(asdict(advice))
    else:
        views.show_hint(game, played, advice)


def review(
    game: Game,
    played: Annotated[list[str], typer.Argument(metavar="GUESS...", help="The guesses, in order.")],
    secret: Annotated[str, typer.Option("--secret", metavar="WORD", help="The game's secret.")],
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Judge a game turn by turn, with skill and luck apart."""
    verdict = guessing.review(game, secret, " ".join(played), jobs=jobs)
    views.note_unlisted(game, [turn.guess for turn in verdict.turns])
    if as_json:
        print_json(asdict(verdict))
    else:
        views.show_review(verdict)
