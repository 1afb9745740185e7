"""`anadrome boggle values` and `anadrome boggle deck`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anadrome.cli.options import (
    CheckpointOption,
    ClusterOption,
    DiceOption,
    JobsOption,
    JsonOption,
    LanguageOption,
    LexiconOption,
    MinOption,
    ShowOption,
)
from anadrome.cli.output import console, count, one_in, print_json
from anadrome.lexicon import load_lexicon
from anadrome.runtime.files import check_writable
from anadrome.runtime.runner import Runner

if TYPE_CHECKING:
    from anadrome.study import WordValue

_SCREENFUL = 40  # rows


def values(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", show_default=False)
    ] = None,
    dice: DiceOption = "new",
    min_length: MinOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Estimate the chances anew, not from the table.")
    ] = False,
    show: ShowOption = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    checkpoint: CheckpointOption = None,
    as_json: JsonOption = False,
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
        _print_values(
            rows, show or (_SCREENFUL if sys.stdout.isatty() and not words else len(rows))
        )


def deck(
    file: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    kind: Annotated[
        str | None,
        typer.Option("--format", metavar="anki|text|csv|zyzzyva", help="[default: by FILE's name]"),
    ] = None,
    cards: Annotated[int, typer.Option("--cards", min=1, metavar="N", help="How many.")] = 1000,
    offensive: Annotated[
        bool, typer.Option("--offensive", help="Include slurs and obscenities.")
    ] = False,
    dice: DiceOption = "new",
    min_length: MinOption = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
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


def _print_values(rows: "list[WordValue]", show: int) -> None:
    # Not a Rich table, which would take a minute over a whole lexicon.
    width = max(len("Word"), *(len(row.word) for row in rows[:show]))
    layout = f"{{:<{width}}}  {{:^5}}  {{:>14}}  {{:>15}}  {{:>6}}"
    out = console()
    heading = layout.format("Word", "Grade", "Points a board", "1 board in", "Error")
    out.print(heading, style="bold", soft_wrap=True)
    sys.stdout.writelines(layout.format(*_cells(row)).rstrip() + "\n" for row in rows[:show])
    if len(rows) > show:
        out.print(f"The first {show:,} of {len(rows):,} words; --show sets how many.", style="dim")


def _cells(row: "WordValue") -> tuple[str, ...]:
    if not row.probability:
        return row.word, row.grade, "0", "never", ""
    points, error = f"{row.expected_points:#.3g}", f"{row.error / row.probability:.1%}"
    return row.word, row.grade, points, one_in(row.probability), error
