"""`anadrome define` and `anadrome search`."""

import sys
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from anadrome.cli import options
from anadrome.cli.output import console, one_in, print_json
from anadrome.lexicon import Word, load_lexicon
from anadrome.lexicon import search as search_words
from anadrome.lexicon.senses import SPELLING, STEM, Sense
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.runtime.errors import count
from anadrome.runtime.runner import Runner

if TYPE_CHECKING:
    from rich.table import Table

    from anadrome.study import Entry, WordValue

_SCREENFUL = 300  # words


def define(
    word: Annotated[str, typer.Argument(metavar="WORD", show_default=False)],
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    dice: options.Dice = "new",
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Show a word's senses, anagrams, hooks, grade and percentiles."""
    from anadrome.study.entries import entry_json, look_up

    words = load_lexicon(lexicon, language=language)
    entry = look_up(word, lexicon=words, dice=dice, runner=Runner(jobs=jobs))
    if as_json:
        print_json(entry_json(entry) | {"lexicon": words.name, "dice": dice})
    else:
        _print_entry(entry, words.name, dice)


def search(
    pattern: Annotated[
        str | None, typer.Argument(metavar="[PATTERN]", help="Like 'q?a*'.", show_default=False)
    ] = None,
    anagram: Annotated[
        str | None, typer.Option("--anagram", metavar="LETTERS", help="Use all of these letters.")
    ] = None,
    letters: Annotated[
        str | None, typer.Option("--from", metavar="LETTERS", help="Use only these letters.")
    ] = None,
    length: Annotated[
        int | None, typer.Option("--length", min=1, metavar="N", help="Exactly this many letters.")
    ] = None,
    min_length: Annotated[
        int, typer.Option("--min", min=1, metavar="N", help="Fewest letters.")
    ] = 1,
    max_length: Annotated[
        int, typer.Option("--max", min=1, metavar="N", help="Most letters.")
    ] = LONGEST_WORD,
    grade: Annotated[
        str | None, typer.Option("--grade", metavar="DCBAS", help="Any of these grades.")
    ] = None,
    dice: options.Dice = "new",
    lexicon: options.Lexicon = "enable",
    language: options.Language = None,
    show: options.Show = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Find words by pattern, anagram or letters.

    In each, ? stands for one letter and * for any number. Quote them, or the shell will take them.
    """
    source = load_lexicon(lexicon, language=language)
    min_length, max_length = max(min_length, length or 1), min(max_length, length or max_length)
    words = search_words(
        pattern,
        anagram=anagram,
        letters=letters,
        min_length=min_length,
        max_length=max_length,
        lexicon=source,
    )
    if grade is not None:
        from anadrome.study import graded

        words = graded(words, grade, lexicon=source, dice=dice, runner=Runner(jobs=jobs))
    if as_json:
        print_json({"words": words})
    elif sys.stdout.isatty():
        _print_by_length(words, show or _SCREENFUL)
    else:
        sys.stdout.writelines(f"{word}\n" for word in words[:show])


def _print_by_length(words: list[Word], show: int) -> None:
    shown = sorted(words, key=len, reverse=True)[:show]
    table = _grid()
    for length, group in groupby(shown, len):
        table.add_row(count(length, "letter"), "  ".join(group))
    out = console()
    if shown:
        out.print(table)
    rest = f" These are the {show:,} longest; --show sets how many." if len(words) > show else ""
    out.print(f"{count(len(words), 'word')}.{rest}", style="dim")


def _print_entry(entry: "Entry", lexicon: str, dice: str) -> None:
    out = console()
    if entry.value:
        verdict = f"grade {entry.value.grade}"
    else:
        others = f", but in {' and '.join(entry.valid_in)}" if entry.valid_in else ""
        verdict = f"not in {lexicon}{others}"
    out.print(
        Text.assemble((entry.word, "bold"), "  ", (verdict, "green" if entry.valid else "red"))
    )
    senses = entry.definition.senses if entry.definition else ()
    if meanings := [sense for sense in senses if sense.source not in (SPELLING, STEM)]:
        out.print("", _senses(meanings))
    elif entry.valid and not entry.wiktionary:
        out.print("\nNo definition is known.", style="dim")
    facts = _grid()
    if entry.spellings != (entry.word.lower(),):
        facts.add_row("Spelling", ", ".join(entry.spellings))
    if entry.stem:
        facts.add_row("Form of", entry.stem)
    facts.add_row("Anagrams", " ".join(entry.anagrams) or "none")
    facts.add_row("Front hooks", " ".join(entry.hooks.front) or "none")
    facts.add_row("Back hooks", " ".join(entry.hooks.back) or "none")
    if entry.value:
        facts.add_row(f"{dice.title()} dice", _worth(entry.value))
        facts.add_row("Percentiles", _percentiles(entry.value))
    out.print("", facts)
    if entry.wiktionary:  # on one line, so that a terminal can open it
        out.print(f"\n{entry.wiktionary}", soft_wrap=True)


def _senses(senses: list[Sense]) -> "Table":
    table, number = _grid(), 0
    groups = groupby(senses, attrgetter("part", "root", "form", "source"))
    for (part, root, form, source), group in groups:
        heading = ", ".join(filter(None, [part, f"{form} of {root}" if root else ""]))
        table.add_row("", Text.assemble((heading, "italic"), heading and "  ", (source, "dim")))
        for sense in group:
            table.add_row(f"{(number := number + 1):>2}.", sense.text)
    return table


def _worth(value: "WordValue") -> str:
    if not value.probability:
        return "the dice cannot spell it"
    return (
        f"on 1 board in {one_in(value.probability)}, for {value.expected_points:.3g} points a board"
    )


def _percentiles(value: "WordValue") -> str:
    return (
        f"frequency {value.frequency_percentile}, score {value.score_percentile}, "
        f"anagram {value.anagram_percentile} (1 is the top)"
    )


def _grid() -> "Table":
    from rich.table import Table

    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    return table
