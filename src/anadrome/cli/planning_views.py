"""Strategies and rankings as they look in a terminal."""

from collections.abc import Sequence

from anadrome.cli.output import console, count, drawn
from anadrome.guessing import Opener, Strategy

_BAR = 40  # characters in the longest


def show_strategy(strategy: Strategy) -> None:
    print(
        f"Opening with {strategy.opener} finds {count(len(strategy.lines), 'answer')} in "
        f"{count(strategy.total, 'guess', 'guesses')}: {strategy.mean:.4f} on average, "
        f"{strategy.worst} at worst.\n"
    )
    distribution = strategy.distribution
    block, room = drawn("█", "#"), min(_BAR, console().width - 14)
    for guesses, games in distribution.items():
        length = -(-games * room // max(distribution.values()))  # up, so that one game shows
        print(f"{guesses:>3} {games:>7,}  {block * length}".rstrip())
    print()


def show_ranking(openers: Sequence[Opener], answers: int) -> None:
    print(f"{'Rank':>6}  {'Opener':<8}  {'Total':>7}  {'Mean':>7}")
    for place, opener in enumerate(openers, 1):
        figures = "cannot keep to the limit" if opener.proven else "gave up on the limit"
        if opener.total is not None:
            mean = opener.total / answers
            figures = f"{opener.total:>7,}  {mean:>7.4f}{'  proven' * opener.proven}"
        print(f"{place:>6,}  {opener.word:<8}  {figures}")
