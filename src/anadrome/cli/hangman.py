"""`anadrome hangman`."""

from pathlib import Path
from typing import Annotated

from rich.table import Table
from typer import Argument, Option, Typer

from anadrome import hangman
from anadrome.cli import hangman_crack, hangman_play
from anadrome.cli.options import JobsOption, JsonOption, LexiconOption
from anadrome.cli.output import console, count, print_json
from anadrome.hangman import Audit, Guesser, Puzzle, Strategy
from anadrome.hangman.puzzle import LIVES
from anadrome.runtime.files import check_writable

app = Typer(no_args_is_help=True)
app.command(cls=hangman_crack.GoFlags)(hangman_crack.crack)
app.command()(hangman_play.play)


@app.command()
def hint(
    pattern: Annotated[list[str], Argument(help="Such as _E__O. A blank is _ . or ?")],
    missed: Annotated[str, Option(metavar="XYZ", help="The letters that missed.")] = "",
    lives: Annotated[
        int | None, Option(metavar="N", help="The lives left. [default: 10, less the misses]")
    ] = None,
    strategy: hangman_crack.StrategyOption = Strategy.PLANNED,
    lexicon: LexiconOption = "enable",
    as_json: JsonOption = False,
) -> None:
    """Suggest the next letter."""
    puzzle = Puzzle("".join(pattern), missed=missed, lives=lives)
    advice = Guesser(lexicon, strategy=strategy).hint(puzzle)
    if not as_json:
        return hangman_play.show_hint(advice)
    return print_json(
        {
            "letter": advice.letter,
            "remaining": len(advice.candidates),
            "candidates": advice.candidates,
            "chances": advice.chances,
        }
    )


@app.command()
def audit(
    secrets: Annotated[
        Path | None, Option(metavar="FILE", help="The words to play. [default: the lexicon's]")
    ] = None,
    lives: hangman_play.LivesOption = LIVES,
    strategy: hangman_crack.StrategyOption = Strategy.PLANNED,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write each word and its guesses here.")
    ] = None,
    lexicon: LexiconOption = "enable",
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play every secret, and show the losses by length and the hardest words."""
    if out:
        check_writable(out, secrets, lexicon)
    result = hangman.audit(lexicon, secrets=secrets, lives=lives, strategy=strategy, jobs=jobs)
    if out:  # first, as a closed pipe would end the command
        result.save(out)
    if as_json:
        lengths = [{"length": n, **_totals(part)} for n, part in result.by_length().items()]
        hardest = [hangman_crack.described(game) for game in result.hardest()]
        print_json({**_totals(result), "lives": lives, "by_length": lengths, "hardest": hardest})
    else:
        _show_audit(result, lives)


def _totals(result: Audit) -> dict[str, float]:
    return {
        "games": len(result.games),
        "lost": result.lost,
        "worst_misses": result.worst_misses,
        "mean_misses": result.mean_misses,
    }


def _show_audit(result: Audit, lives: int) -> None:
    table = Table("Letters", "Games", "Lost", "Won", "Mean misses", "Worst", box=None)
    for column in table.columns:
        column.justify = "right"
    for label, part in [*result.by_length().items(), ("All", result)]:
        games, lost = len(part.games), part.lost
        figures = f"{games:,}", f"{lost:,}", f"{1 - lost / games:.1%}", f"{part.mean_misses:.2f}"
        table.add_row(str(label), *figures, str(part.worst_misses))
    table.rows[-1].style = "bold"
    screen = console()
    screen.print(table)
    screen.print(f"\nThe hardest words at {count(lives, 'life', 'lives')}:", style="bold")
    for game in result.hardest():
        outcome = count(game.misses, "miss", "misses") if game.won else "lost"
        screen.print(f"  {game.word:<12} {outcome:<9} {' '.join(game.guesses)}")
