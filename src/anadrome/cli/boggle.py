"""`anadrome boggle`."""

import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from anadrome import Runner, boggle
from anadrome.boggle import Dice
from anadrome.boggle.games import named_game
from anadrome.cli import boggle_views as views
from anadrome.cli import options
from anadrome.cli.output import print_json
from anadrome.lexicon import Lexicon, load_lexicon
from anadrome.lexicon.catalog import is_installed
from anadrome.runtime.errors import InputError, LimitError, count
from anadrome.runtime.files import check_writable
from anadrome.runtime.text import read_text

app = Typer(no_args_is_help=True)

LONGEST_LIST = 1_000_000  # characters, for one player
_SCREENFUL = 40  # rows

BOARD = Argument(metavar="BOARD|ID", help="Like pers/latg/sine/ters, or N3E0.")
SeedOption = Annotated[int, Option(metavar="S", help="The same seed gives the same result.")]


@app.command()
def roll(
    game_id: Annotated[str | None, Argument(metavar="[ID]", help="Like N3E0.")] = None,
    dice: Annotated[
        Dice | None, Option(case_sensitive=False, help="The dice set. [default: the ID's, or new]")
    ] = None,
    min_length: options.MinLength = None,
    lexicon: options.GameLexicon = None,
    language: options.Language = None,
    allow_poor: Annotated[
        bool, Option("--allow-poor", help="A new game may have under 50 words.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Show the board of a game ID, or of a new random game."""
    words = _game_lexicon(lexicon, language)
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
    board: Annotated[list[str], BOARD],
    min_length: options.MinLength = None,
    lexicon: options.GameLexicon = None,
    language: options.Language = None,
    as_json: options.Json = False,
) -> None:
    """List every word on a board. Give - to read the board from standard input."""
    text = read_text("-") if board == ["-"] else " ".join(board)
    solution = boggle.solve(text, lexicon=_game_lexicon(lexicon, language), min_length=min_length)
    if as_json:
        return print_json(views.solution_json(solution))
    views.show_board(solution.board)
    views.show_words(solution)
    return views.show_totals(solution)


@app.command()
def score(
    file: Annotated[str, Argument(help="One board a line, or - for standard input.")],
    min_length: options.MinLength = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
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


@app.command()
def judge(
    board: Annotated[str, BOARD],
    files: Annotated[list[str], Argument(metavar="FILE...", help="Each has one player's words.")],
    min_length: options.MinLength = None,
    lexicon: options.GameLexicon = None,
    language: options.Language = None,
    as_json: options.Json = False,
) -> None:
    """Score a game played on paper. A word that two players found scores for neither."""
    solution = boggle.solve(board, lexicon=_game_lexicon(lexicon, language), min_length=min_length)
    lists = (_read_list(file, solution.board.language.code_page) for file in files)
    standings = boggle.judge(solution, dict(zip(_player_names(files), lists, strict=True)))
    found = {word for player in standings for word in player.words + player.cancelled}
    missed = [find.word for find in solution.words if find.word not in found]
    if as_json:
        players = [asdict(standing) for standing in standings]
        return print_json({"board": str(solution.board), "players": players, "missed": missed})
    return views.show_standings(solution.board, standings, missed)


@app.command()
def values(
    words: Annotated[list[str] | None, Argument(metavar="[WORD]...", show_default=False)] = None,
    dice: options.Dice = "new",
    min_length: options.MinLength = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    fresh: Annotated[
        bool, Option("--fresh", help="Estimate the chances anew, not from the table.")
    ] = False,
    show: options.Show = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Show what words are worth: those named, or every word in study order."""
    from anadrome.study.values import rows_of, word_values

    listed = load_lexicon(lexicon, language=language)
    rows_of(words or (), listed)  # an unlisted word is refused at once
    runner = Runner(jobs=jobs, cluster=cluster, checkpoint=checkpoint)
    # A checkpoint holds one job, so it is kept for the fresh estimate if there is to be one.
    first = Runner(jobs=jobs) if fresh else runner
    table = word_values(listed, dice=dice, min_length=min_length, runner=first)
    if fresh:
        table = table.afresh(words or None, runner=runner)
    rows = table.of(words or None)
    if as_json:
        report = {"lexicon": table.lexicon.name, "dice": dice, "min_length": table.min_length}
        print_json(report | {"words": [vars(row) for row in rows]})
    else:
        screenful = _SCREENFUL if sys.stdout.isatty() and not words else len(rows)
        views.show_values(rows, show or screenful)


@app.command()
def deck(
    file: Annotated[Path, Argument(metavar="FILE", show_default=False)],
    kind: Annotated[
        str | None,
        Option("--format", metavar="anki|text|csv|zyzzyva", help="[default: by FILE's name]"),
    ] = None,
    cards: Annotated[int, Option("--cards", min=1, metavar="N", help="How many.")] = 1000,
    offensive: Annotated[
        bool, Option("--offensive", help="Include slurs and obscenities.")
    ] = False,
    dice: options.Dice = "new",
    min_length: options.MinLength = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Write anagram cards in study order.

    FILE.apkg is an Anki package, FILE.csv a spreadsheet, and any other name is text that Anki
    imports. --format zyzzyva writes a word list for Zyzzyva's "In Word List" search.
    """
    from anadrome.study import word_values, write_deck
    from anadrome.study.decks import deck_format

    kind = deck_format(file, kind)
    check_writable(file, lexicon)
    listed = load_lexicon(lexicon, language=language)
    table = word_values(listed, dice=dice, min_length=min_length, runner=Runner(jobs=jobs))
    groups = write_deck(file, table, cards=cards, kind=kind, offensive=offensive)
    words = sum(len(group.words) for group in groups)
    share = sum(group.expected_points for group in groups) / table.expected_points.sum()
    if as_json:
        print_json({"file": str(file), "cards": len(groups), "words": words, "share": share})
    else:
        print(
            f"Wrote {count(len(groups), 'card')} to {file}: {count(words, 'word')}, "
            f"which bring {share:.0%} of an average board's points."
        )


@app.command()
def simulate(
    boards: Annotated[int, Option(min=1, metavar="N", help="How many to roll.")] = 1_000_000,
    dice: options.Dice = "new",
    seed: SeedOption = 0,
    plot: Annotated[Path | None, Option(metavar="FILE", help="Draw to a PNG, SVG or PDF.")] = None,
    min_length: options.MinLength = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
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
    min_length: options.MinLength = None,
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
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


def _game_lexicon(lexicon: str | None, language: str | None) -> Lexicon | str | None:
    """With no `--language`, a file is left for a game ID to read in its own language."""
    return load_lexicon(lexicon or "enable", language=language) if language else lexicon


def _player_names(files: list[str]) -> list[str]:
    """Names the players after their files: `ann` for `ann.txt`. If two are alike, by path."""
    for path, times in Counter(Path(file).resolve() for file in files).items():
        if times > 1:
            raise InputError(f"{path.name} is given twice. Give one file for each player.")
    stems = [Path(file.removesuffix(".gz")).stem for file in files]
    return stems if len(set(stems)) == len(stems) else files


def _read_list(path: str, code_page: str) -> str:
    if len(text := read_text(path, code_page)) > LONGEST_LIST:
        raise LimitError(f"{path} is over the limit of {LONGEST_LIST:,} characters for one player.")
    return text
