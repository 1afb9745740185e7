"""The commands that study whole strategies, for Wordle and Jotto alike."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

from anadrome import InputError, Runner, guessing
from anadrome.cli import options
from anadrome.cli.guessing_views import show_ranking, show_strategy
from anadrome.cli.output import print_json
from anadrome.guessing import Game, Measure, Strategy, openings
from anadrome.guessing.strategy import check_page_name
from anadrome.runtime.files import check_writable

WidthOption = Annotated[
    int | None, Option(min=1, metavar="N", help="Guesses to try a turn. [default: 1, greedy]")
]
ExactOption = Annotated[bool, Option("--exact", help="Try every guess, and prove the best.")]
MeasureOption = Annotated[Measure, Option(help="What makes a guess promising.")]


def plan(
    game: Game,
    context: Context,
    opener: Annotated[str | None, Option(metavar="WORD", help="The first guess.")] = None,
    width: WidthOption = None,
    exact: ExactOption = False,
    measure: MeasureOption = Measure.ENTROPY,
    refine: Annotated[
        int | None, Option(min=1, metavar="N", help="Play out N guesses for each one made.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Save a line of guesses for each secret.")
    ] = None,
    draw: Annotated[
        Path | None, Option(metavar="FILE.html", help="Save a page that shows it as a tree.")
    ] = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Work out what to guess at every turn, for every answer."""
    lists = [context.params[name] for name in ("answers", "guesses", "lexicon", "weights")]
    if draw:
        check_page_name(draw)
    if out and draw and out.resolve() == draw.resolve():
        raise InputError("--out and --draw name the same file. Give each its own.")
    for path in filter(None, (out, draw)):
        check_writable(path, *lists)
    found = guessing.plan(
        game, opener=opener, width=width, exact=exact, measure=measure, refine=refine, jobs=jobs
    )
    if out is not None:
        found.save(out)
    if draw is not None:
        found.draw(draw)
    if as_json:
        print_json({**_figures(found), "proven": found.proven})
        return
    show_strategy(found)
    for path in filter(None, (out, draw)):
        print(f"Saved to {path}.")
    if found.proven:
        print(f"Proven: no strategy{' with this opener' * (opener is not None)} does better.")
    else:
        print("Not proven the best. A greater --width or --refine may do better.")


def rank(
    game: Game,
    openers: Annotated[
        str | None, Option(metavar="FILE", help="The words to rank. [default: all]")
    ] = None,
    width: WidthOption = None,
    exact: ExactOption = False,
    measure: MeasureOption = Measure.ENTROPY,
    top: Annotated[
        int | None, Option(min=1, metavar="N", help="Keep the best N, and rule out the rest.")
    ] = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Rank openers by the guesses that they take over all the answers."""
    runner = Runner(jobs=jobs, cluster=cluster, checkpoint=checkpoint)
    ranked = guessing.rank(
        game, openers=openers, width=width, exact=exact, measure=measure, top=top, runner=runner
    )
    if as_json:
        print_json({"openers": [_report(game, asdict(opener)) for opener in ranked]})
    else:
        show_ranking(ranked, len(game.answers))


def verify(
    game: Game,
    file: Annotated[str, Argument(metavar="FILE", help="A line of guesses for each secret.")],
    as_json: options.Json = False,
) -> None:
    """Check a strategy file against the rules, and score it."""
    strategy = guessing.verify(game, file)
    if as_json:
        which = {"likely": strategy.game.likely} if game.likely else {}
        print_json(_figures(strategy) | which)
        return
    show_strategy(strategy)
    equal = "secrets with equal weights" if strategy.game.weights is None else "weighted secrets"
    secrets = "likely secrets" if strategy.game.likely else equal
    print(f"The strategy is valid for the {len(strategy.lines):,} {secrets}.")


def tabulate(game: Game, folder: Path) -> None:
    """Make the game's opening table, for the package's developers."""
    print(openings.tabulate(game, folder))


def _figures(strategy: Strategy) -> dict[str, Any]:
    names = "opener", "total", "mean", "weighted_mean", "worst", "distribution"
    return _report(strategy.game, {name: getattr(strategy, name) for name in names})


def _report(game: Game, figures: dict[str, Any]) -> dict[str, Any]:
    """The figures, with `weighted_mean` only if the game has weights."""
    return {name: each for name, each in figures.items() if game.weights or name != "weighted_mean"}
