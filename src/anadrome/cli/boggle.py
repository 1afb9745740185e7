"""`anadrome boggle`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from anadrome import Runner, boggle
from anadrome.boggle import Dice
from anadrome.boggle.games import named_game
from anadrome.boggle.notation import LONGEST_TEXT
from anadrome.cli import boggle_judge, boggle_values
from anadrome.cli import boggle_views as views
from anadrome.cli.options import (
    CheckpointOption,
    ClusterOption,
    DiceOption,
    GameLexiconOption,
    JobsOption,
    JsonOption,
    LanguageOption,
    LexiconOption,
    MinOption,
)
from anadrome.cli.output import print_json
from anadrome.lexicon import load_lexicon
from anadrome.lexicon.catalog import is_installed
from anadrome.runtime.text import open_text

app = Typer(no_args_is_help=True)

SeedOption = Annotated[int, Option(metavar="S", help="The same seed gives the same result.")]


@app.command()
def roll(
    game_id: Annotated[str | None, Argument(metavar="[ID]", help="Like N3E0.")] = None,
    dice: Annotated[
        Dice | None, Option(case_sensitive=False, help="The dice set. [default: the ID's, or new]")
    ] = None,
    min_length: MinOption = None,
    lexicon: GameLexiconOption = None,
    language: LanguageOption = None,
    allow_poor: Annotated[
        bool, Option("--allow-poor", help="A new game may have under 50 words.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show the board of a game ID, or of a new random game."""
    words = boggle_judge.game_lexicon(lexicon, language)
    if game_id is None:
        game = boggle.new_game(
            dice or "new",
            lexicon="enable" if words is None else words,
            min_length=min_length,
            allow_poor=allow_poor,
        )
    else:
        game = named_game(game_id, dice, words, min_length)
    if as_json:
        report = {"id": str(game), "board": str(boggle.roll(game)), "min_length": game.min_length}
        if lexicon or (game.lexicon and is_installed(game.lexicon)):
            report |= views.solution_json(boggle.solve(game, lexicon=words))
        return print_json(report)
    views.show_board(boggle.roll(game))
    return print(f"Game {game}. {views.how_to_solve(game, None if game.lexicon else lexicon)}")


@app.command()
def solve(
    board: Annotated[
        list[str], Argument(metavar="BOARD|ID", help="Like pers/latg/sine/ters, or N3E0.")
    ],
    min_length: MinOption = None,
    lexicon: GameLexiconOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """List every word on a board. Give - to read the board from standard input."""
    if board == ["-"]:
        with open_text("-") as file:
            board = [file.read(LONGEST_TEXT + 1)]
    words = boggle_judge.game_lexicon(lexicon, language)
    solution = boggle.solve(" ".join(board), lexicon=words, min_length=min_length)
    if as_json:
        return print_json(views.solution_json(solution))
    views.show_board(solution.board)
    views.show_words(solution)
    return views.show_totals(solution)


@app.command()
def score(
    file: Annotated[str, Argument(help="One board a line, or - for standard input.")],
    min_length: MinOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score a file of boards, one score a line. With --json, only the totals."""
    from anadrome.boggle.board_files import read_batches
    from anadrome.boggle.scoring import Scorer

    words = load_lexicon(lexicon, language=language)
    scorer = Scorer(words, min_length)
    for scores in scorer.score(read_batches(file, words.language), jobs):
        if not as_json:
            print("\n".join(map(str, scores.tolist())))
    if as_json:
        print_json({"boards": scorer.boards, "points": scorer.points, "seconds": scorer.seconds})


app.command()(boggle_judge.judge)
app.command()(boggle_values.values)
app.command()(boggle_values.deck)


@app.command()
def simulate(
    boards: Annotated[int, Option(min=1, metavar="N", help="How many to roll.")] = 1_000_000,
    dice: DiceOption = "new",
    seed: SeedOption = 0,
    plot: Annotated[Path | None, Option(metavar="FILE", help="Draw to a PNG, SVG or PDF.")] = None,
    min_length: MinOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    checkpoint: CheckpointOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll many boards, and report their scores, words and cells."""
    if plot:
        from anadrome.boggle import plots

        plots.plot_format(plot)
    runner = Runner(jobs=jobs, cluster=cluster, checkpoint=checkpoint)
    words = load_lexicon(lexicon, language=language)
    simulation = boggle.simulate(
        boards, dice=dice, seed=seed, lexicon=words, min_length=min_length, runner=runner
    )
    if plot:  # first, as a closed pipe would end the command
        simulation.plot(plot)
    if as_json:
        print_json(views.simulation_json(simulation))
    else:
        views.show_simulation(simulation)


@app.command()
def best(
    size: Annotated[
        str | None, Option(metavar="RxC", help="Rows by columns. [default: 4x4, or the dice's]")
    ] = None,
    seed: SeedOption = 0,
    by: Annotated[Literal["points", "words"], Option(help="What makes a board rich.")] = "points",
    dice: Annotated[
        Dice | None, Option(case_sensitive=False, help="Only boards that these dice can roll.")
    ] = None,
    climbs: Annotated[
        int | None, Option(min=1, metavar="N", help="Random starts. [default: 100 on 4x4]")
    ] = None,
    min_length: MinOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    checkpoint: CheckpointOption = None,
    as_json: JsonOption = False,
) -> None:
    """Search for the richest board."""
    solution = boggle.best_board(
        size,
        seed=seed,
        by=by,
        dice=dice,
        climbs=climbs,
        lexicon=load_lexicon(lexicon, language=language),
        min_length=min_length,
        runner=Runner(jobs=jobs, cluster=cluster, checkpoint=checkpoint),
    )
    if as_json:
        return print_json(views.solution_json(solution))
    views.show_board(solution.board)
    views.show_totals(solution)
    return print(views.how_to_solve(solution.board, lexicon, min_length, language))
