"""`anadrome hangman`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from anadrome import hangman
from anadrome.cli import hangman_crack, hangman_play
from anadrome.cli import hangman_views as views
from anadrome.cli.hangman_options import LivesOption, StrategyOption
from anadrome.cli.options import (
    JobsOption,
    JsonOption,
    LanguageOption,
    LexiconOption,
    SecretsOption,
    WeightsOption,
)
from anadrome.cli.output import print_json
from anadrome.hangman.guesser import hint_json
from anadrome.hangman.phrases import is_phrase
from anadrome.hangman.puzzle import LIVES
from anadrome.lexicon import load_lexicon
from anadrome.lexicon.secrets import uses_likely
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError, excerpt
from anadrome.runtime.files import check_writable

app = Typer(no_args_is_help=True)
app.command(cls=hangman_crack.GoFlags)(hangman_crack.crack)
app.command()(hangman_play.play)


@app.command()
def hint(
    pattern: Annotated[list[str], Argument(help="Such as _E__O or ICE/_____. A blank is _ . or ?")],
    missed: Annotated[str, Option(metavar="XYZ", help="The letters that missed.")] = "",
    lives: Annotated[
        int | None, Option(metavar="N", help="The lives left. [default: 10, less the misses]")
    ] = None,
    strategy: StrategyOption = "planned",
    weights: WeightsOption = None,
    likely: SecretsOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    as_json: JsonOption = False,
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
        advice, unlisted = guesser.hint(puzzle), guesser.unlisted(puzzle)
    if as_json:
        print_json(hint_json(puzzle, advice, unlisted))
        return
    if " " in typed or is_phrase(puzzle.pattern):
        views.show_reading(puzzle)
    views.show_hint(advice, weighted=weights is not None or likely)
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
    weights: WeightsOption = None,
    likely: SecretsOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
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
