"""`anadrome hangman`."""

from typing import Annotated

from typer import Argument, Option, Typer

from anadrome.cli.options import JsonOption, LexiconOption
from anadrome.cli.output import count, print_json
from anadrome.hangman.candidates import Candidates
from anadrome.hangman.puzzle import Puzzle
from anadrome.lexicon import load_lexicon
from anadrome.runtime.errors import IllegalError

app = Typer(no_args_is_help=True)


@app.command()
def hint(
    pattern: Annotated[str, Argument(help="Such as _E__O. A blank is _ . or ?")],
    missed: Annotated[str, Option(metavar="XYZ", help="The letters that missed.")] = "",
    lives: Annotated[int | None, Option(metavar="N", help="Lives left.")] = None,
    lexicon: LexiconOption = "enable",
    as_json: JsonOption = False,
) -> None:
    """Suggest the next letter."""
    puzzle = Puzzle(pattern, missed=missed, lives=lives)
    candidates = Candidates.of(load_lexicon(lexicon), len(puzzle.pattern)).fitting(puzzle)
    if not candidates:
        raise IllegalError("No listed word fits. Try another --lexicon.")
    letter = candidates.commonest(puzzle.unguessed)
    if as_json:
        print_json({"letter": letter, "remaining": len(candidates)})
    else:
        print(f"Guess {letter}. {count(len(candidates), 'word')} left.")
